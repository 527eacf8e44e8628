import icepool
import pytest

from rules.fateclock.checks import Check, judge, steady_mind
from rules.fateclock.house_rules import HouseRules
from tests.dice import given


@pytest.mark.parametrize(("rolled", "success"), [(17, False), (18, True)])
def test_a_check_must_be_above_the_difficulty(rolled, success):
    assert judge(rolled, 17).success is success


@pytest.mark.parametrize(
    ("rolled", "beats"), [(12, None), (13, "normal"), (17, "normal"), (18, "high"), (20, "high"), (21, "heroic")]
)
def test_without_a_difficulty_the_verdict_says_what_the_total_beats(rolled, beats):
    verdict = judge(rolled, None)
    assert (verdict.success, verdict.beats) == (None, beats)


def test_an_unsuitable_stat_costs_eight():
    verdict = judge(20, 12, unsuitable=True)
    assert (verdict.total, verdict.success) == (12, False)


@pytest.mark.parametrize(("needed", "wisdom", "steady"), [(5, 4, False), (5, 5, True), (6, 5, False), (6, 6, True)])
def test_wisdom_steadies_the_mind(needed, wisdom, steady):
    assert steady_mind(wisdom, HouseRules(mental_stars=needed)) is steady


def test_a_steady_mind_keeps_the_better_die():
    assert Check(stars=0, twice=True).roll(given(16, 2)).total == 16


@pytest.mark.parametrize(("twice", "die"), [(False, icepool.d20), (True, icepool.d20.highest(2))])
def test_the_chance_agrees_with_icepool(twice, die):
    check = Check(stars=4, skill=2, effects=-1, modifier=3, twice=twice)
    for difficulty in range(32):
        assert check.chance(difficulty) == (die + 8).probability(">", difficulty)
        assert check.chance(difficulty, unsuitable=True) == die.probability(">", difficulty)
