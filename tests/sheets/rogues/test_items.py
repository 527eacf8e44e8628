import pytest


@pytest.mark.parametrize(
    ("fields", "at"),
    [
        ({"quantity": -1}, "quantity"),
        ({"bundle": 0}, "bundle"),
        ({"quality": 4}, "quality"),
        ({"kind": "grimoire", "quantity": 2}, "quantity"),
        ({"kind": "grimoire", "slots": 0}, "slots"),
        ({"kind": "grimoire", "more_spells": "Sleep"}, "more_spells"),
        ({"kind": "ring", "spell": "no-such-spell"}, "spell"),
        ({"kind": "weapon", "damage": "d6 sharp"}, "damage"),
    ],
)
def test_impossible_items_are_refused_at_the_field(rogues, hero, fields, at):
    assert list(rogues.refused("add_item", actor=hero, name="Thing", **fields).fields) == [at]


def test_a_stack_may_grow_only_into_free_slots(rogues):
    archer = rogues.character(items=[{"name": "Anvil", "slots": 9}, {"name": "Arrows", "bundle": 20}])
    arrows = rogues.entry(archer, "Arrows")
    rogues.do("edit_item", actor=archer, item=arrows, quantity=20)
    assert "Free slots: 0" in rogues.refused("edit_item", actor=archer, item=arrows, quantity=21).message


def test_an_overloaded_sheet_still_plays_and_can_be_lightened(rogues):
    mule = rogues.character(constitution=3, items=[{"name": "Stone", "quantity": 13}])
    rogues.do("edit", actor=mule, constitution=1, xp=10**9, gold=10**6)
    assert rogues.fresh(mule).is_overloaded
    assert rogues.read(rogues.do("check", actor=mule, ability="constitution", dice=[10]))["total"] == 11
    rogues.do("add_item", actor=mule, name="Feather", slots=0)
    rogues.do("edit_item", actor=mule, item=rogues.entry(mule, "Stone"), quantity=12)
    assert rogues.fresh(mule).slots_used == 12


def test_namesakes_are_told_apart_by_id(rogues):
    hero = rogues.character(items=[{"name": "Факел"}, {"name": "Факел"}])
    first, second = hero.inventory
    rogues.do("edit", actor=hero, constitution=1)
    rogues.do("edit_item", actor=hero, item=second, name="Факел, горит")
    rogues.do("remove_item", actor=hero, item=first)
    assert [item.name for item in rogues.fresh(hero).inventory] == ["Факел, горит"]


def test_repair_shows_its_price_first(rogues):
    smith = rogues.character(tin=7, items=[{"name": "Axe", "kind": "weapon", "price": 25, "quality": 0}])
    axe = rogues.entry(smith, "Axe")
    assert "Cost: 8 tin" in rogues.dialog("repair", actor=smith, item=axe).text
    assert "Not enough money" in rogues.refused("repair", actor=smith, item=axe).message
    rogues.do("repair", actor=smith, item=axe, points=2)
    assert (rogues.fresh(axe).quality, rogues.fresh(smith).purse) == (2, 2)


@pytest.mark.parametrize(
    "change", [{"used": False}, {"spell_level": 0}, {"name": "Wish"}, {"kind": "gear"}, {"more_spells": "Wish, 0"}]
)
def test_a_player_notes_down_a_grimoire_but_only_the_gm_changes_it(rogues, hero, change):
    rogues.do("add_item", by="player", actor=hero, name="Fire", kind="grimoire", spell_level=2, used=True)
    book = rogues.entry(hero, "Fire")
    assert rogues.refused("edit_item", by="player", actor=hero, item=book, **change).status == 403
    rogues.do("edit_item", actor=hero, item=book, **change)
    assert {name: getattr(rogues.fresh(book), name) for name in change} == change


def test_a_player_cannot_bring_in_a_book_of_several_spells(rogues, hero):
    book = {"name": "Fire", "kind": "grimoire", "more_spells": "Wish, 0"}
    assert rogues.refused("add_item", by="player", actor=hero, **book).status == 403
    assert rogues.refused("create", by="player", name="Sage", items=[book]).status == 403


def test_the_dialog_asks_only_what_the_kind_needs(rogues, hero):
    page = rogues.dialog("add_item", by="player", actor=hero, kind="grimoire").text
    assert [f'name="{name}"' in page for name in ("spell_level", "damage", "quantity")] == [True, False, False]
