import pytest

from rules.fateclock import health
from rules.fateclock.health import Pools
from rules.fateclock.house_rules import HouseRules
from rules.fateclock.stats import Stars

WORN = Pools(hp=5, hp_max=20, sp=5, sp_max=10)


def test_hp_goes_below_zero_and_sp_does_not():
    assert WORN.hurt(hp=8, sp=8) == Pools(-3, 20, 0, 10)


def test_healing_stops_at_the_maximum():
    assert WORN.healed(hp=99, sp=99) == WORN.full() == Pools(20, 20, 10, 10)


def test_nothing_heals_the_dead():
    dead = Pools(hp=0, hp_max=20, sp=5, sp_max=10, dead=True)
    assert dead.healed(hp=5, sp=5) == dead.full() == dead


def test_a_negative_roll_neither_heals_nor_hurts():
    assert WORN.hurt(hp=-2, sp=-2) == WORN.healed(hp=-2, sp=-2) == WORN


@pytest.mark.parametrize(
    ("hp", "foe", "declared_dead", "status"),
    [
        (1, False, False, "ok"),
        (0, False, False, "dying"),
        (-50, False, False, "dying"),
        (0, False, True, "dead"),
        (1, True, False, "ok"),
        (0, True, False, "dead"),
    ],
)
def test_at_zero_a_hero_is_dying_and_a_foe_is_dead(hp, foe, declared_dead, status):
    assert health.status(hp, foe=foe, declared_dead=declared_dead) == status


def test_the_party_has_until_the_end_of_the_next_round():
    assert [health.rounds_to_save(4, turn) for turn in (4, 5, 6, 7)] == [2, 1, 0, 0]


@pytest.mark.parametrize(
    ("stars", "turn", "hp", "sp"),
    [
        (Stars(endurance=9, wisdom=9), 2, 5, 5),
        (Stars(endurance=10, wisdom=10), 1, 6, 5),
        (Stars(endurance=10, wisdom=10), 2, 6, 6),
        (Stars(endurance=20, wisdom=20), 2, 6, 6),
    ],
)
def test_ten_stars_regenerate_hp_each_turn_and_sp_on_even_ones(stars, turn, hp, sp):
    assert health.regenerate(WORN, stars, turn, HouseRules()) == Pools(hp, 20, sp, 10)


@pytest.mark.parametrize(("wisdom", "sp"), [(10, 5), (11, 6)])
def test_a_house_rule_moves_the_threshold_for_sp(wisdom, sp):
    assert health.regenerate(WORN, Stars(wisdom=wisdom), 2, HouseRules(sp_regen_stars=11)).sp == sp


def test_the_dying_do_not_regenerate():
    dying = WORN.hurt(hp=5)
    assert health.regenerate(dying, Stars(endurance=10, wisdom=10), 2, HouseRules()) == dying
