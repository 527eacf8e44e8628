import icepool
import pytest

from rules import odds
from rules.notation import parse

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


@pytest.mark.parametrize(
    ("formula", "oracle"),
    [
        ("2d100+3", 2 @ icepool.d100 + 3),
        ("4d6kh3-2d4kl1*2", icepool.d6.highest(4, 3) - icepool.d4.lowest(2) * 2),
        ("5", icepool.Die([5])),
    ],
)
def test_the_chance_of_each_total_of_a_formula(formula, oracle):
    assert odds.totals(parse(formula)) == dict(zip(oracle.outcomes(), oracle.probabilities(), strict=True))


@pytest.mark.parametrize("formula", ["100d1000", "100d1000kh50", "d1000+d1000*1000"])
def test_a_huge_formula_gets_no_odds(formula):
    assert odds.totals(parse(formula)) is None
