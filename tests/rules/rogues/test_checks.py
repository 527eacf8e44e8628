import icepool
import pytest

from rules.rogues import checks
from rules.rogues.abilities import Ability, defence, drained
from rules.rogues.checks import Edge
from tests.dice import given

ORACLE = {
    Edge.NONE: icepool.d20,
    Edge.ADVANTAGE: icepool.d20.highest(2),
    Edge.DISADVANTAGE: icepool.d20.lowest(2),
}


@pytest.mark.parametrize(("face", "success"), [(13, False), (14, True)])
def test_a_check_must_be_above_fifteen(face, success):
    assert checks.check(2, given(face)).success is success


@pytest.mark.parametrize(("edge", "total"), [(Edge.ADVANTAGE, 18), (Edge.DISADVANTAGE, 5)])
def test_an_edge_keeps_one_of_two_dice(edge, total):
    thrown = checks.check(1, given(4, 17), edge).throw
    assert thrown.total == total
    assert [die.face for die in thrown.roll.dice] == [4, 17]


def test_equal_dice_are_counted_once():
    assert checks.check(0, given(9, 9), Edge.ADVANTAGE).throw.total == 9


def test_only_the_total_decides():
    assert not checks.check(0, given(20), modifier=-5).success
    assert checks.check(10, given(1), modifier=5).success


def test_drain_lowers_the_bonus_and_defence_of_intelligence_alone():
    assert defence(drained(Ability.INTELLIGENCE, 3, 2)) == 11
    assert drained(Ability.WISDOM, 3, 2) == 3


@pytest.mark.parametrize("edge", Edge)
def test_the_odds_agree_with_icepool(edge):
    for bonus in range(-8, 18):
        assert checks.chance(bonus, edge, modifier=-1) == (ORACLE[edge] + bonus - 1).probability(">", 15)
