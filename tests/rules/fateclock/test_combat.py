import pytest

from rules.errors import OverLimit
from rules.fateclock import combat
from rules.fateclock.combat import UNARMED, Weapon
from rules.fateclock.stats import Stars
from tests.dice import given


@pytest.mark.parametrize(("face", "damage"), [(5, 0), (6, 0), (7, 1)])
def test_ac_comes_off_each_attack_and_never_heals(face, damage):
    assert combat.attack(UNARMED, Stars(strength=2), ac=8, dice=given(face)).damage == damage


def test_nothing_adds_to_ranged_damage():
    rifle = Weapon("1d40", ranged=True)
    assert combat.attack(rifle, Stars(strength=5, dexterity=5), ac=0, dice=given(40)).damage == 40


@pytest.mark.parametrize("stat", ["strength", "dexterity"])
def test_a_weapons_minimum_must_be_met(stat):
    weapon = Weapon("1d100", **{f"min_{stat}": 5})
    combat.require_minimums(weapon, Stars(**{stat: 5}))
    with pytest.raises(OverLimit, match=stat.title()):
        combat.require_minimums(weapon, Stars(**{stat: 4}))


def test_a_third_action_needs_ten_stars_of_dexterity():
    combat.require_action(Stars(dexterity=10), used=2)
    with pytest.raises(OverLimit):
        combat.require_action(Stars(dexterity=9), used=2)
