import random

import pytest

from rules.dice import Dice
from rules.errors import BadInput, Refusal
from rules.rogues import creation, tables
from rules.rogues.abilities import Ability
from rules.rogues.catalogue import WARES
from tests.dice import given


def roll(abilities=(1,) * 18, hp=5, gear=(1,) * 6, traits=(1,) * 11, weapon="dagger"):
    return creation.roll_rogue(given(*abilities, hp, *gear, *traits), WARES[weapon])


def listed(goods):
    return [(entry.ware.key, entry.quantity) for entry in goods]


def test_each_bonus_is_the_lowest_of_three_dice():
    rogue = roll(abilities=(6, 1, 4, 2, 2, 5, 3, 6, 6, 4, 5, 6, 5, 5, 5, 6, 6, 6), hp=8)
    assert [rogue.bonuses[ability] for ability in Ability] == [1, 2, 3, 4, 5, 6]
    assert rogue.hp == 8


def test_a_rogue_has_a_weapon_two_rations_and_the_rolled_gear():
    rogue = roll(gear=(4, 14, 1, 20, 3, 7))
    assert listed(rogue.carried) == [
        *[("dagger", 1), ("rations", 2), ("gambeson", 1), ("helmet", 1)],
        *[("rope", 1), ("torch", 5), ("shovel", 1), ("soap", 1)],
    ]
    assert rogue.left_out == ()


@pytest.mark.parametrize(
    ("face", "armour"),
    [(3, "rope"), (4, "gambeson"), (14, "gambeson"), (15, "brigandine"), (19, "brigandine"), (20, "mail")],
)
def test_the_armour_table_at_its_edges(face, armour):
    assert roll(gear=(face, 1, 1, 1, 1, 1)).carried[2].ware.key == armour


def test_a_bow_comes_with_arrows():
    assert listed(roll(weapon="bow").carried)[:2] == [("bow", 1), ("arrows", 20)]


def test_gear_that_does_not_fit_is_left_out():
    rogue = roll(gear=(20, 20, 1, 20, 3, 7), weapon="halberd")
    assert sum(goods.slots for goods in rogue.carried) == 11
    assert listed(rogue.left_out) == [("torch", 5), ("shovel", 1), ("soap", 1)]


def test_traits_read_in_either_language():
    traits = roll(traits=(1, 3, 1, 1, 1, 1, 9, 1, 1, 1, 16)).traits
    assert {"Лицо: костлявое", "Порок: жадность", "Мировоззрение: Хаос"} <= {trait.said_in("ru") for trait in traits}
    assert traits[1].said_in("en") == "Face: bony"


def test_every_table_fills_its_die():
    assert {len(rows) for rows in (*tables.STARTING_GEAR, *(table.rows for table in tables.TRAITS))} == {20}
    assert len(set(tables.NAMES)) == 100


def test_no_rolled_rogue_is_overloaded_or_unarmed():
    source = random.Random(1)
    for _ in range(500):
        rogue = creation.roll_rogue(Dice(lambda sides: source.randint(1, sides)))
        assert sum(goods.slots for goods in rogue.carried) <= 10 + rogue.bonuses[Ability.CONSTITUTION]
        assert rogue.carried[0].ware.damage


def test_a_name_in_use_gives_way_to_the_next():
    assert creation.roll_name(given(100)).ru == "Зоран"
    assert creation.roll_name(given(100), taken={"Зоран", "Agna"}).ru == "Альрик"
    assert creation.roll_name(given(100), taken={name.en for name in tables.NAMES}).ru == "Зоран"


def test_two_different_abilities_swap():
    strength, wisdom = Ability.STRENGTH, Ability.WISDOM
    bonuses = {strength: 1, wisdom: 4}
    assert creation.swap(bonuses, strength, wisdom) == {strength: 4, wisdom: 1}
    with pytest.raises(BadInput):
        creation.swap(bonuses, wisdom, wisdom)


@pytest.mark.parametrize(("unspent", "level"), [(False, 1), (True, 2)])
def test_the_swap_is_gone_once_spent_or_outgrown(unspent, level):
    with pytest.raises(Refusal, match="only once"):
        creation.require_swap(unspent=unspent, level=level)


def test_even_a_chicken_has_a_hit_point():
    assert [creation.animal(WARES[key]).hp for key in ("chicken", "donkey")] == [1, 8]
