import pytest

from rules.fateclock import clock
from rules.fateclock.clock import Grain, Strike
from rules.fateclock.house_rules import HouseRules
from tests.dice import given


def test_the_twenty_ninth_grain_only_falls():
    assert clock.drop_grain(28, HouseRules(), given()) == Grain(29)


@pytest.mark.parametrize(("face", "fate"), [(1, "bad"), (70, "bad"), (71, "good"), (100, "good")])
def test_the_thirtieth_grain_strikes(face, fate):
    assert clock.drop_grain(29, HouseRules(), given(face)) == Grain(0, Strike(face, fate))


def test_house_rules_set_the_size_and_the_odds():
    assert clock.drop_grain(4, HouseRules(clock_size=5, bad_fate_up_to=10), given(11)) == Grain(0, Strike(11, "good"))


def test_a_clock_made_smaller_than_its_grains_strikes_with_the_next():
    assert clock.drop_grain(20, HouseRules(clock_size=5), given(1)).strike


@pytest.mark.parametrize(("now", "moved", "back"), [(5, 1, 4), (0, 1, 0), (0, -29, 29), (3, -29, 29), (12, 10, 2)])
def test_taking_a_move_back_stays_on_the_dial(now, moved, back):
    assert clock.take_back(now, moved, HouseRules()) == back


def test_an_undo_loses_no_grains_to_a_dial_that_was_made_smaller():
    small = HouseRules(clock_size=3)
    assert clock.take_back(0, -11, small) == 11
    assert clock.take_back(11, 1, small) == 10
