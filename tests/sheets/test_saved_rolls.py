import json

import pytest

from sheets.transfer import hero_file


@pytest.fixture
def hero(table):
    hero = table.hero()
    table.do("add_roll", by="player", actor=hero, name="Удача", formula="2к6 + 1")
    return hero


def page(table, character, by="player"):
    return table.client(by).get(character.get_absolute_url()).text


def test_a_saved_roll_is_a_button_that_rolls(table, hero):
    assert "actions/use_roll" in page(table, hero)
    assert "actions/use_roll" not in page(table, hero, by="other")
    event = table.do("use_roll", actor=hero, roll=table.entry(hero, "Удача"), dice=[3, 4])
    assert table.read(event, by="other")["total"] == 8
    assert "«Удача» 2d6+1" in table.text(event, by="other")


def test_a_sheet_with_none_has_no_card(table):
    assert "saved-rolls" not in page(table, table.hero())


def test_it_is_edited_removed_and_brought_back(table, hero):
    roll = table.entry(hero, "Удача")
    table.do("edit_roll", by="player", actor=hero, roll=roll, formula="d20")
    removal = table.do("remove_roll", by="player", actor=hero, roll=roll)
    assert table.refused("use_roll", by="player", actor=hero, roll=roll).status == 404
    table.do("undo", by="player", event=removal)
    assert table.sheet(hero)["rolls"] == [{"id": roll.pk, "name": "Удача", "formula": "1d20"}]


@pytest.mark.parametrize("formula", ["", "2d", "d6 огонь"])
def test_a_formula_that_does_not_read_is_refused(table, hero, formula):
    assert "formula" in table.refused("add_roll", by="player", actor=hero, name="Ещё", formula=formula).fields


def test_only_its_player_rolls_it(table, hero):
    assert table.refused("use_roll", by="other", actor=hero, roll=table.entry(hero, "Удача")).status == 403


def test_a_foes_roll_keeps_its_name_and_formula(table):
    foe = table.foe(rolls=[{"name": "Дыхание", "formula": "1d6+77"}])
    event = table.do("use_roll", actor=foe, roll=table.entry(foe, "Дыхание"), dice=[2])
    text = table.text(event, by="player")
    assert "Дыхание" not in text
    assert "77" not in text


def test_it_travels_in_the_heros_file(table, hero):
    file = json.loads("".join(hero_file.write(table.fresh(hero))))
    twin = table.party().find(table.play("import_character", by="other", file=file).actor_id)
    assert table.entry(twin, "Удача").formula == "2d6+1"


def test_it_drops_a_grain_as_a_typed_roll_does(fateclock):
    hero = fateclock.hero(rolls=[{"name": "Удача", "formula": "1d6"}])
    fateclock.do("roll", by="player", actor=hero, formula="1d6")
    after_one = fateclock.state()["clock"]
    fateclock.do("use_roll", by="player", actor=hero, roll=fateclock.entry(hero, "Удача"))
    assert fateclock.state()["clock"] == 2 * after_one
