import pytest

from rules.errors import Refusal
from rules.rogues import growth
from rules.rogues.abilities import Ability
from tests.dice import given

STR, DEX, CON, INT, WIS, CHA = Ability


def bonuses(*values):
    return dict(zip(Ability, values, strict=True))


def test_a_level_costs_a_thousand_and_the_rest_is_kept():
    assert [growth.levels_due(xp) for xp in (999, 1000, 2999)] == [0, 1, 2]
    assert growth.next_level(4, 2300) == (5, 1300)
    with pytest.raises(Refusal, match="Still needed: 1"):
        growth.next_level(1, 999)
    with pytest.raises(Refusal, match="highest"):
        growth.next_level(100, 1000)


@pytest.mark.parametrize(
    ("faces", "always_rises", "gain"),
    [((4, 4), False, 1), ((4, 5), False, 0), ((4, 5), True, 1), ((5, 5), False, 1), ((8, 8), True, 7)],
)
def test_the_new_maximum(faces, always_rises, gain):
    assert growth.roll_hit_points(9, 2, given(*faces), always_rises=always_rises).gain == gain


def test_three_abilities_rise():
    assert growth.raised(bonuses(9, 0, -1, 0, 0, 10), [STR, DEX, CON]) == {STR: 10, DEX: 1, CON: 0}


@pytest.mark.parametrize("chosen", [[], [STR, DEX], [STR, STR, DEX], [STR, DEX, CON, INT], [STR, DEX, CHA]])
def test_any_other_choice_is_refused(chosen):
    with pytest.raises(Refusal):
        growth.raised(bonuses(0, 0, 0, 0, 0, 10), chosen)


@pytest.mark.parametrize("chosen", [[], [STR, WIS], [STR, WIS, CHA]])
def test_with_fewer_than_three_below_the_cap_those_rise(chosen):
    assert growth.raised(bonuses(9, 10, 10, 10, 2, 10), chosen) == {STR: 10, WIS: 3}


def test_one_of_the_last_two_cannot_be_left_out():
    with pytest.raises(Refusal, match="choose all"):
        growth.raised(bonuses(9, 10, 10, 10, 2, 10), [STR])


@pytest.mark.parametrize(
    ("goods", "coins", "result"),
    [(0, 1000, (1, 1000, 0)), (0, 2999, (2, 2000, 0)), (1700, 200, (1, 0, 700)), (1700, 300, (2, 300, 0))],
)
def test_coins_only_complete_whole_points(goods, coins, result):
    assert growth.absorb(goods, coins) == growth.Absorption(*result)


def test_less_than_a_point_is_refused():
    with pytest.raises(Refusal, match="less than 10 gold"):
        growth.absorb(500, 499)
