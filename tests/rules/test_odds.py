import icepool
import pytest

from rules import odds

DICE = {
    "plain": (odds.D20, icepool.d20),
    "best": (odds.BEST_OF_TWO, icepool.d20.highest(2)),
    "worst": (odds.WORST_OF_TWO, icepool.d20.lowest(2)),
}


@pytest.mark.parametrize("name", DICE)
def test_the_chance_of_rolling_above_a_number(name):
    die, oracle = DICE[name]
    for number in range(-2, 24):
        assert odds.above(die, number) == oracle.probability(">", number)


@pytest.mark.parametrize("other_name", DICE)
@pytest.mark.parametrize("name", DICE)
def test_the_chance_of_beating_another_die(name, other_name):
    (die, oracle), (other, other_oracle) = DICE[name], DICE[other_name]
    for lead in (-20, -19, -3, 0, 1, 19, 20):
        assert odds.beats(die, other, lead) == (oracle + lead - other_oracle).probability(">", 0)
