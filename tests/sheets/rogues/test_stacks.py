"""What befalls one of a stack, and what is one ware under two names."""

import re

import pytest
from django.utils.translation import override

KNIVES = {"name": "Нож", "kind": "weapon", "damage": "d6", "quantity": 3, "quality_max": 1, "price": 100}


def wear(table, character):
    return [(item.quantity, item.quality) for item in table.fresh(character).inventory]


def test_arrows_come_back_from_the_stash_into_a_full_pack(rogues):
    hero = rogues.hero(items=[{"name": "Anvil", "slots": 9}, {"name": "Стрелы", "quantity": 20, "bundle": 20}])
    arrows, stash = rogues.entry(hero, "Стрелы"), rogues.party().stash
    rogues.do("give", by="player", actor=hero, item=arrows, target=stash, quantity=5)
    rogues.do("take", by="player", actor=hero, item=rogues.entry(stash, "Стрелы"))
    assert (rogues.entry(hero, "Стрелы").quantity, rogues.fresh(hero).slots_used) == (20, 10)


@pytest.mark.parametrize(("kind", "lines"), [("gear", 1), ("ring", 2), ("grimoire", 2)])
def test_one_ware_in_two_languages_stacks_but_spells_never_do(rogues, kind, lines):
    taker = rogues.hero("A", items=[{"name": "Lantern", "kind": kind}])
    giver = rogues.hero("B", items=[{"name": "фонарь", "kind": kind}])
    rogues.do("give", actor=giver, item=rogues.entry(giver, "фонарь"), target=taker)
    assert len(rogues.fresh(taker).inventory) == lines


def test_a_fumble_breaks_one_knife_of_three(rogues, ogre):
    hero = rogues.hero(items=[KNIVES])
    knives = rogues.entry(hero, "Нож")
    event = rogues.do("attack", actor=hero, target=ogre, weapon=knives, dice=[1])
    assert (wear(rogues, hero), rogues.fresh(knives).quantity) == ([(2, 1), (1, 0)], 2)
    rogues.do("undo", event=event)
    assert wear(rogues, hero) == [(3, 1)]


def test_a_critical_breaks_one_shield_of_two(rogues, ogre):
    hero = rogues.hero(items=[{"name": "Щит", "kind": "shield", "quantity": 2, "quality_max": 1}])
    rogues.do("attack", actor=ogre, target=hero, dice=[20, 1, 1])
    assert wear(rogues, hero) == [(1, 1), (1, 0)]


@pytest.mark.parametrize(("quantity", "cost", "left"), [(None, 30, [(3, 1)]), (1, 10, [(2, 0), (1, 1)])])
def test_each_of_a_stack_is_repaired_at_its_price(rogues, quantity, cost, left):
    hero = rogues.hero(gold=1, items=[KNIVES | {"quality": 0}])
    rogues.do("repair", actor=hero, item=rogues.entry(hero, "Нож"), quantity=quantity)
    assert (rogues.fresh(hero).purse, wear(rogues, hero)) == (100 - cost, left)


@pytest.mark.parametrize(("count", "gone", "left"), [("", 4, []), (3, 3, [(1, 3)])])
def test_absorbing_shows_the_count_and_lets_it_be_chosen(rogues, count, gone, left):
    hero = rogues.hero(items=[{"name": "Рубин", "quantity": 4, "price": 1000}])
    rubies = rogues.entry(hero, "Рубин")
    assert "Рубин: how many of 4" in rogues.dialog("absorb", actor=hero, items=rubies).text
    fields = {"actor": hero, "items": rubies, f"quantity_{rubies.pk}": count}
    assert f"+{gone} XP for: Рубин ×{gone}" in rogues.dialog("absorb", **fields).text
    assert "4 in all" in rogues.refused("absorb", **fields | {f"quantity_{rubies.pk}": 5}).message
    assert f"Рубин ×{gone} →" in rogues.text(rogues.do("absorb", **fields))
    assert (rogues.fresh(hero).xp, wear(rogues, hero)) == (gone, left)


def test_an_absorbed_mules_load_joins_the_stash(rogues):
    hero, stash, oats = rogues.hero(), rogues.party().stash, {"name": "Oats", "quantity": 2}
    mule = rogues.character("Mule", role="property", master=hero, price=1000, items=[oats])
    rogues.do("add_item", actor=stash, **oats)
    assert "To the stash: Oats ×2" in rogues.text(rogues.do("absorb", actor=hero, creature=mule))
    assert wear(rogues, stash) == [(4, 3)]


def test_a_bow_shoots_arrows_bought_in_another_language(rogues, ogre):
    archer, fletcher = rogues.hero("A", gold=1), rogues.hero("B", gold=1)
    rogues.do("buy", actor=archer, ware="bow")
    with override("ru"):
        rogues.do("buy", actor=fletcher, ware="arrows")
    rogues.do("give", actor=fletcher, item=rogues.entry(fletcher, "Стрелы"), target=archer)
    rogues.do("attack", actor=archer, target=ogre, weapon=rogues.entry(archer, "Bow"), dice=[2])
    assert rogues.entry(archer, "Стрелы").quantity == 19


def test_a_change_of_kind_brings_a_defence_of_that_kind(rogues):
    hero = rogues.hero(items=[{"name": "Coat"}, {"name": "Plate", "kind": "armour", "defence": 16}])
    rogues.do("edit_item", actor=hero, item=rogues.entry(hero, "Coat"), kind="armour")
    rogues.do("edit_item", actor=hero, item=rogues.entry(hero, "Plate"), kind="helmet")
    assert [item.defence for item in rogues.fresh(hero).inventory] == [11, 1]


def test_armour_is_explained_by_terms_that_add_up(rogues):
    hero = rogues.hero(items=[{"name": "Rag", "kind": "armour", "defence": 1}, {"name": "Cap", "kind": "helmet"}])
    assert "11 + 1 (Cap)" in rogues.client().get(hero.get_absolute_url()).text


def test_a_player_mends_a_grimoire_until_it_is_first_cast_from(rogues):
    hero = rogues.hero(items=[{"name": "Fier", "kind": "grimoire"}])
    book = {"by": "player", "actor": hero, "item": rogues.entry(hero, "Fier")}
    rogues.do("undo", event=rogues.do("cast", **book))
    rogues.do("edit_item", name="Fire", **book)
    rogues.do("cast", **book)
    rogues.do("rest")
    assert rogues.refused("edit_item", name="Wish", **book).status == 403


def shown(page, name):
    return re.search(rf'<input[^>]* name="{name}"[^>]* value="([^"]*)"', page.text)[1]


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [("меч", "damage", "d8"), ("SWORD", "slots", "2"), ("Стрелы", "bundle", "20"), ("Факел", "bundle", "5")],
)
def test_the_dialog_suggests_the_catalogues_numbers_and_the_api_does_not(rogues, name, field, value):
    hero = rogues.hero()
    assert shown(rogues.dialog("add_item", actor=hero, name=name, kind="gear", slots=1, bundle=1), field) == value
    rogues.do("add_item", actor=hero, name=name)
    item = rogues.entry(hero, name)
    assert (item.kind, item.slots, item.bundle) == ("gear", 1, 1)


def test_the_dialog_shows_the_defence_of_the_new_kind(rogues):
    hero = rogues.hero(items=[{"name": "Plate", "kind": "armour", "defence": 16}])
    plate = {"actor": hero, "item": rogues.entry(hero, "Plate")}
    assert shown(rogues.dialog("edit_item", kind="helmet", defence=16, **plate), "defence") == "1"
    assert shown(rogues.dialog("edit_item", kind="helmet", defence=2, suggested="helmet", **plate), "defence") == "2"
    assert shown(rogues.dialog("edit_item", kind="armour", defence=1, suggested="helmet", **plate), "defence") == "16"


def test_a_cast_uses_one_ring_of_three(rogues):
    hero = rogues.hero(items=[{"name": "Ring", "kind": "ring", "quantity": 3}])
    rogues.do("cast", actor=hero, item=rogues.entry(hero, "Ring"))
    assert [(ring.quantity, ring.used) for ring in rogues.fresh(hero).inventory] == [(2, False), (1, True)]
