"""Alike things are one stack, in either game."""

import pytest
from django.utils.translation import override

from rules.fateclock.starters import GEAR
from sheets.models import Item

TORCHES = {"name": "Факел", "quantity": 2}


def lines(table, character):
    return [(item.name, item.quantity) for item in table.fresh(character).inventory]


@pytest.mark.parametrize(("quantity", "kept"), [(1, [("ФАКЕЛ", 2)]), (3, [])])
def test_what_is_given_joins_its_like_until_undone(any_table, quantity, kept):
    taker = any_table.hero("A", items=[TORCHES, {"name": "Rope"}])
    giver = any_table.hero("B", items=[{"name": "ФАКЕЛ", "quantity": 3, "equipped": False}])
    before, given, held = any_table.state(), any_table.entry(giver, "ФАКЕЛ"), any_table.entry(taker, "Факел")
    event = any_table.do("give", by="player", actor=giver, item=given, target=taker, quantity=quantity)
    stack, _rope = any_table.fresh(taker).inventory
    assert (stack.pk, stack.quantity, stack.equipped) == ((held if kept else given).pk, 2 + quantity, True)
    assert lines(any_table, giver) == kept
    any_table.do("undo", by="player", event=event)
    assert any_table.state() == before


def test_things_that_differ_stay_apart(any_table):
    taker = any_table.hero("A", items=[TORCHES])
    giver = any_table.hero("B", items=[TORCHES | {"description": "Wet"}])
    any_table.do("give", actor=giver, item=any_table.entry(giver, "Факел"), target=taker)
    assert lines(any_table, taker) == [("Факел", 2), ("Факел", 2)]


def test_a_count_that_went_into_a_stack_is_not_undone_behind_it(any_table):
    taker, giver = any_table.hero("A", items=[TORCHES]), any_table.hero("B", items=[TORCHES])
    burnt = any_table.do("use_one", actor=taker, item=any_table.entry(taker, "Факел"))
    any_table.do("give", actor=giver, item=any_table.entry(giver, "Факел"), target=taker)
    assert "Undo it first" in any_table.refused("undo", event=burnt).message


def test_the_sheet_offers_to_join_stored_lines(any_table):
    hero = any_table.hero(items=[TORCHES, TORCHES])
    page, first = any_table.client("player"), any_table.entry(hero, "Факел")
    assert "actions/join_items" in page.get(hero.get_absolute_url()).text
    event = any_table.do("join_items", by="player", actor=hero, item=first)
    assert (lines(any_table, hero), any_table.fresh(first).quantity) == ([("Факел", 4)], 4)
    assert "Факел ×4" in any_table.text(event)
    assert "actions/join_items" not in page.get(hero.get_absolute_url()).text
    assert any_table.refused("join_items", actor=hero, item=first).status == 409
    any_table.do("undo", event=event)
    assert lines(any_table, hero) == [("Факел", 2), ("Факел", 2)]


def test_deleting_a_stack_says_how_many_went(any_table):
    hero = any_table.hero(items=[TORCHES])
    event = any_table.do("remove_item", actor=hero, item=any_table.entry(hero, "Факел"))
    assert "deleted — Факел ×2" in any_table.text(event)


def test_a_stowed_weapon_is_not_offered_but_can_be_drawn(any_table):
    hero = any_table.hero(items=[{"name": "Pike", "kind": "weapon", "damage": "d6", "equipped": False}])
    assert ">Draw<" in any_table.client("player").get(hero.get_absolute_url()).text
    assert "Pike" not in any_table.dialog("attack", by="player", actor=hero).text


def test_ready_made_gear_picked_in_two_languages_is_one_stack(fateclock):
    hero = fateclock.hero()
    starter = next(iter(GEAR))
    for language in ("ru", "en"):
        with override(language):
            fateclock.do("pick_gear", actor=hero, starter=starter)
    assert [quantity for _name, quantity in lines(fateclock, hero)] == [2]


def test_loot_joins_the_stash_with_one_look_at_each_line(any_table, monkeypatch):
    table = any_table
    table.do("add_encounter", name="Crypt")
    encounter = table.state()["encounters"][0]
    for holder, names in ((table.party().stash, "ABC"), (encounter["loot"]["id"], "BDDbE")):
        for name in names:
            table.do("add_item", actor=holder, name=name, quantity=2)
    table.do("start_encounter", encounter=encounter["id"])
    before, looks, likeness = table.state(), [], Item.likeness.fget
    monkeypatch.setattr(Item, "likeness", property(lambda item: looks.append(item) or likeness(item)))

    event = table.do("finish_encounter", encounter=encounter["id"])

    assert len(looks) == 8
    stash = [(item["name"].upper(), item["quantity"]) for item in table.state()["stash"]["items"]]
    assert stash == [("A", 2), ("B", 6), ("C", 2), ("D", 4), ("E", 2)]
    table.do("undo", event=event)
    assert table.state() == before
