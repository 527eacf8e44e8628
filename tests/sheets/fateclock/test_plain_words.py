"""Dialogs and posts say what a player needs at that moment."""

import re

import pytest

from tests.sheets.pasting.posts import read
from tests.sheets.test_summons import Circle
from tests.tables.sending import library, send


@pytest.fixture
def dying(table):
    ally = table.character("Mira", by="other")
    table.do("damage", target=ally, amount=50)
    return ally


def test_healing_is_offered_to_the_dying_first(table, hero, dying):
    page = table.dialog("use_item", by="player", actor=hero, item=table.entry(hero, "Kit")).text
    assert re.findall(r"<b>(\w+)</b> <span>(\w+)", page) == [("Mira", "dying"), ("Hero", "HP")]


def test_a_summoning_does_not_ask_on_whom(table, hero):
    circle = Circle(table)
    circle.teach(hero)
    page = table.dialog("use_power", by="player", **circle.spell_of(hero)).text
    assert "Summon?" in page
    assert "On whom?" not in page


def test_a_fall_stands_apart_from_the_damage(table, hero):
    rat = table.character("Rat", role="foe", hp_base=1)
    assert "damage 8 — dead" in table.text(table.do("attack", actor=hero, target=rat, dice=[5]))


def test_the_columns_of_a_table_of_foes_are_offered_in_russian(table):
    client = table.client(**{"Accept-Language": "ru"})
    page = client.post(f"{table.url}library/foes/import", {"cells": "Имя\tHP\nТень\t6"}).text
    labels = re.findall(r"<option [^>]*>([^<]+)", page)
    assert {label for label in labels if label.isascii()} == {"HP", "SP", "AC"}


def test_a_foe_s_powers_in_words_stay_in_its_notes(table):
    send(table, "Имя\tHP\tСпособности\nТень\t6\tПаралич".encode(), **{"Accept-Language": "ru"})
    assert [foe["gm_notes"] for foe in library(table)] == ["Способности: Паралич"]


@pytest.mark.parametrize("targets", ["3 цели", "до 3 целей", "3 targets"])
def test_a_pasted_power_keeps_its_number_of_targets(table, targets):
    answer = read(table, f"Мира\nСпособности:\n- Шквал (3 SP, 1d8, {targets})")
    assert (answer["character"]["powers"][0]["max_targets"], answer["unread"]) == (3, [])


def test_the_party_s_state_gives_a_summon_no_exp(table, hero):
    Circle(table).call(hero, count=1)
    post = table.client().get(f"{table.url}forum/party").text
    assert "Волк" in post
    assert "AC 0 · EXP 0/100" in post.split("Волк")[0]
    assert "EXP" not in post.split("Волк")[1].split("T:")[0]


def test_a_sheet_tells_of_an_ally_who_can_still_be_saved(table, hero):
    ally = table.character("Mira", by="other")
    table.do("start_fight")
    fall = table.do("damage", target=ally, amount=50)
    client, url = table.client("player"), hero.get_absolute_url()
    assert "Mira is dying: heal by the end of the next round." in client.get(url, {"since": fall.number - 1}).text
    table.do("end_round")
    assert "Mira is dying: heal in this round." in client.get(url).text
    table.do("heal", target=ally, amount=50)
    assert "Mira is dying" not in client.get(url).text


def test_hp_keeps_its_name_in_russian(table, hero):
    table.do("set_map", width=4, height=4)
    table.do("place", actor=hero, square="A1")
    page = table.client(**{"Accept-Language": "ru"}).get(table.url).text
    assert "HP 20/20" in page
    assert "ОХ" not in page
