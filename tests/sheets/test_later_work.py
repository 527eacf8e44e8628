"""An undo is refused where it would take later work away with it."""

from sheets.models import Encounter
from tests.sheets.test_encounters import at_table, prepare


def require_undone_first(table, earlier, later):
    assert f"#{later.number} " in table.refused("undo", event=earlier).message
    table.do("undo", event=later)
    table.do("undo", event=earlier)


def test_a_map_stays_while_tokens_stand_on_it(any_table):
    hero, made = any_table.hero(), any_table.do("set_map", width=4, height=4)
    require_undone_first(any_table, made, any_table.do("place", actor=hero, square="B2"))
    assert any_table.state()["map"] is None


def test_an_encounter_stays_while_it_has_a_map(any_table):
    made = any_table.do("add_encounter", name="Склеп")
    require_undone_first(any_table, made, any_table.do("set_map", width=4, encounter=Encounter.objects.get()))
    assert any_table.state()["encounters"] == []


def test_a_start_stands_while_the_party_is_on_its_map(any_table):
    room, _hero = prepare(any_table), any_table.hero()
    any_table.do("set_map", width=4, encounter=room)
    start = any_table.do("start_encounter", encounter=room)
    require_undone_first(any_table, start, any_table.do("drop_side", side="party"))
    assert any_table.state()["map"] is None


def test_a_start_stands_while_its_foes_are_wounded(any_table):
    start = any_table.do("start_encounter", encounter=prepare(any_table))
    require_undone_first(any_table, start, any_table.do("damage", target=any_table.party().foes[0], amount=1))
    assert at_table(any_table) == []


def test_a_start_stands_while_its_encounter_is_deleted(any_table):
    room = prepare(any_table)
    start = any_table.do("start_encounter", encounter=room)
    require_undone_first(any_table, start, any_table.do("remove_encounter", encounter=room))
    assert len(any_table.state()["encounters"][0]["foes"]) == 2
