import html
import json
import re

import pytest


@pytest.fixture
def hero(table):
    return table.hero(notes="Было", charisma=1)


def test_notes_typed_during_a_blow_lose_neither(table, hero):
    table.do("damage", target=hero, amount=4)
    table.press("edit", by="player", actor=hero, notes="Стало", was='{"notes": "Было"}')
    assert (table.fresh(hero).notes, table.fresh(hero).hp) == ("Стало", 6)


def test_a_whole_dialog_saves_only_what_was_touched(table, hero):
    dialog = table.dialog("edit", by="player", actor=hero).context["dialog"]
    shown = {field.name: field.value() for field in [*dialog.hidden, *dialog.main] if field.value() is not None}
    table.do("damage", target=hero, amount=4)
    assert table.press("edit", by="player", **shown).status_code == 400
    assert table.press("edit", by="player", **shown | {"name": "Уж"}).status_code == 200
    assert (table.fresh(hero).name, table.fresh(hero).hp) == ("Уж", 6)


def test_a_conflict_shows_both_values_and_offers_to_keep_mine(table, hero):
    table.do("edit", actor=hero, notes="От мастера")
    answer = table.press("edit", by="player", actor=hero, notes="От игрока", was='{"notes": "Было"}')
    assert (answer.status_code, "“От мастера”. Yours is “От игрока”" in answer.text) == (409, True)
    assert table.fresh(hero).notes == "От мастера"
    again = json.loads(html.unescape(re.search(r'hx-vals="(.*?)"', answer.text)[1]))
    assert table.press("edit", by="player", **again).status_code == 200
    assert table.fresh(hero).notes == "От игрока"


def test_the_same_value_from_both_sides_or_in_another_spelling_is_no_conflict(table, hero):
    table.do("edit", actor=hero, hp=5, notes="Раз\nдва")
    table.do("edit", by="player", actor=hero, hp=" 5", notes="Три", was={"hp": "10", "notes": "Раз\r\nдва "})
    assert table.fresh(hero).notes == "Три"


@pytest.mark.parametrize("fields", [{"hp": 99}, {"hp": ""}, {"hp": None}, {"hp": 1.5}, {"name": ""}, {"name": 5}])
def test_an_impossible_value_is_refused_at_its_field(table, hero, fields):
    refusal = table.refused("edit", by="player", actor=hero, **fields)
    assert (refusal.status, refusal.fields.keys()) == (400, fields.keys())


def test_numbers_are_read_as_people_type_them(rogues):
    hero = rogues.hero()
    rogues.do("edit", actor=hero, gold="1\u00a0000", strength=" −2 ")
    assert (rogues.fresh(hero).gold, rogues.fresh(hero).strength) == (1000, -2)


def test_some_fields_are_the_gms(table, hero):
    for fields in ({"level": 2}, {"role": "foe"}, {"hidden": True}, {"gm_notes": "Моё"}):
        assert table.refused("edit", by="player", actor=hero, **fields).status == 403
    table.do("damage", target=hero, amount=50)
    if table.game == "fateclock":
        table.do("declare_dead", target=hero)
    assert table.refused("edit", by="player", actor=hero, hp=5).status == 403
    table.do("edit", actor=hero, hp=5)
    assert table.fresh(hero).status == "ok"


def test_every_number_that_a_player_sets_shows_in_the_log_but_no_private_text(table, hero):
    text = table.text(table.do("edit", by="player", actor=hero, hp=3, private_notes="Тайна"), by="other")
    assert ("HP 10 → 3" in text, "Тайна" in text) == (True, False)


def test_edits_of_foes_the_hidden_and_the_gms_notes_are_the_gms_alone(table, hero):
    for actor, fields in (
        (table.foe(), {"hp": 1}),
        (hero, {"gm_notes": "Проклят", "hp": 1}),
        (hero, {"hidden": True}),
        (hero, {"hidden": False}),
        (hero, {"role": "foe"}),
    ):
        assert table.read(table.do("edit", actor=actor, **fields), by="player") is None


def test_a_promoted_follower_stays_with_their_player(table, hero):
    servant = table.character("Слуга", role="henchman", master=hero)
    assert table.refused("edit", actor=hero, role="foe").status == 400
    assert table.refused("edit", by="player", actor=servant, master=None).status == 403
    table.do("edit", actor=servant, role="pc")
    assert (table.fresh(servant).master, table.fresh(servant).owner) == (None, table.users["player"])


def test_the_dialog_of_a_follower_whose_master_is_away_keeps_that_master(table, hero):
    servant = table.character("Слуга", role="henchman", master=hero)
    assert 'name="master"' in table.dialog("edit", by="player", actor=servant).text
    table.do("archive", actor=hero)
    assert 'name="master"' not in table.dialog("edit", by="player", actor=servant).text


def test_the_stash_stays_the_stash(table):
    assert table.refused("edit", actor=table.party().stash, role="pc").status == 400
    assert table.refused("archive", actor=table.party().stash).status == 404


def test_in_a_fight_a_player_does_not_type_the_fallen_back_up(any_table):
    hero = any_table.hero()
    any_table.start_fight()
    any_table.do("edit", actor=hero, hp=0)
    assert "somebody else" in any_table.refused("edit", by="player", actor=hero, hp=1).message
    any_table.do("edit", actor=hero, hp=1)
    assert any_table.fresh(hero).status == "ok"
