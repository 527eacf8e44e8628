from dataclasses import replace

import pytest

from rules.errors import Refusal
from rules.notation import parse
from rules.rogues import combat
from rules.rogues.abilities import Ability
from rules.rogues.checks import Edge
from rules.rogues.contests import Contest, Roller
from rules.rogues.house_rules import RangedOpportunity
from tests.dice import given

SPEAR = combat.Weapon(parse("d8"), quality=3)
SLING = combat.Weapon(parse("d4"), ranged=True, zone=20, quality=3)


def strike(*faces, armour=14, weapon=SPEAR, ideal=False, **terms):
    dice = given(*faces)
    attack = combat.attack(Contest(3, combat.armour_bonus(armour), **terms), weapon, dice, ideal=ideal)
    dice.require_all_used()
    return attack


def test_strength_in_melee_and_wisdom_at_range():
    assert (SPEAR.ability, SLING.ability) == (Ability.STRENGTH, Ability.WISDOM)


def test_a_hit_must_be_above_the_armour_and_adds_no_bonus_to_damage():
    assert strike(11).damage is None
    assert strike(12, 6).damage.total == 6


def test_a_defender_rolls_with_armour_less_ten():
    assert strike(9, 1, roller=Roller.TARGET).damage.total == 1
    assert strike(10, roller=Roller.TARGET).damage is None


@pytest.mark.parametrize(
    ("formula", "faces", "total"),
    [("d8", (1, 2, 8), 11), ("2d6+1", (1, 2, 3, 6), 13), ("3", (), 3), ("d4-9", (1, 1, 1), 0), ("5-d4", (1,), 4)],
)
def test_ideal_and_critical_each_add_one_die(formula, faces, total):
    assert strike(20, *faces, weapon=combat.Weapon(parse(formula)), ideal=True).damage.total == total


def test_a_twenty_can_miss_and_still_wears_armour():
    attack = strike(20, armour=23)
    assert (attack.critical, attack.damage) == (True, None)


def test_a_one_can_hit_and_still_wears_the_weapon():
    attack = strike(1, 5, modifier=11)
    assert (attack.fumble, attack.damage.total) == (True, 5)


def test_dropped_dice_count_for_nothing():
    assert not strike(20, 2, edge=Edge.DISADVANTAGE).critical
    assert not strike(1, 2, edge=Edge.ADVANTAGE).fumble


def test_a_tied_pair_counts_for_nothing():
    assert not strike(20, 19, 10, 2, 4, roller=Roller.BOTH).critical


def test_a_twenty_against_a_one_is_a_single_critical():
    assert strike(20, 1, 4, 4, roller=Roller.BOTH).damage.total == 8


def test_two_twenties_wear_both_armour_and_weapon():
    attack = strike(20, 20, roller=Roller.BOTH)
    assert (attack.critical, attack.fumble, attack.damage) == (True, True, None)


def test_a_broken_weapon_cannot_attack():
    with pytest.raises(Refusal, match="broken"):
        combat.require_attack(replace(SPEAR, quality=0), engaged=False)


def test_no_shooting_in_melee():
    combat.require_attack(SPEAR, engaged=True)
    with pytest.raises(Refusal, match="engaged"):
        combat.require_attack(SLING, engaged=True)


@pytest.mark.parametrize(
    ("weapon", "house_rule", "engaged", "distance", "refusal"),
    [
        (SLING, RangedOpportunity.FREE_SHOOTER, False, 20, None),
        (SLING, RangedOpportunity.FREE_SHOOTER, False, None, None),
        (SLING, RangedOpportunity.FREE_SHOOTER, False, 21, "zone of 20"),
        (SLING, RangedOpportunity.FREE_SHOOTER, True, 5, "engaged"),
        (SLING, RangedOpportunity.ENGAGED_SHOOTER, True, 20, None),
        (SLING, RangedOpportunity.ENGAGED_SHOOTER, True, 21, "zone of 20"),
        (SLING, RangedOpportunity.ENGAGED_SHOOTER, False, 5, "only a shooter engaged"),
        (SLING, RangedOpportunity.OFF, False, 5, "provokes no shot"),
        (SPEAR, RangedOpportunity.OFF, True, None, None),
        (replace(SLING, quality=0), RangedOpportunity.ENGAGED_SHOOTER, True, 5, "broken"),
    ],
)
def test_opportunity_attacks(weapon, house_rule, engaged, distance, refusal):
    def provoke():
        return combat.require_opportunity(weapon, engaged=engaged, distance=distance, house_rule=house_rule)

    if refusal:
        with pytest.raises(Refusal, match=refusal):
            provoke()
    else:
        assert provoke() is None
