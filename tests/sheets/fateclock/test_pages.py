import pytest
from django.core.cache import caches
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets.fateclock.actions import ACTIONS


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_dialog_opens(table, hero, foe, language):
    table.do("add_power", actor=hero, name="Ray", damage="d6")
    table.do("add_effect", actor=hero, name="Hex")
    client = table.client(accept_language=language)
    known = {"actor": hero, "item": "Kit", "power": "Ray", "skill": "Locks", "effect": "Hex"}
    ids = {name: (table.entry(hero, row) if isinstance(row, str) else row).pk for name, row in known.items()}
    for name, action in ACTIONS.items():
        if action.title and name not in ("restore", "take"):
            fields = {field: ids[field] for field in action.settled if field in ids}
            assert client.get(f"{table.url}actions/{name}", fields).status_code == 200, name


@pytest.mark.parametrize(("language", "words"), [("en", "At 12 the clock"), ("ru", "На отметке 12")])
def test_the_rules_page_follows_the_house_rules(new_table, language, words):
    table = new_table("fateclock", clock_size=12)
    assert words in table.client("player", accept_language=language).get(f"{table.url}rules/").text


def test_the_sheet_says_what_stars_give_and_what_comes_next(table):
    page = table.client().get(table.character(dexterity=11, wisdom=4).get_absolute_url()).text
    assert "3 actions, +1 AC" in page
    assert "12★ — +1 AC; 20★ — one more action" in page
    assert "5★ — 2d20 for nerve; 6★ — +1 SP; 10★ — +1 SP in two turns" in page


def test_the_dial_shows_each_fallen_grain(table):
    table.do("set_clock", value=19)
    page = table.client("player").get(table.url).text
    assert (page.count("<circle cx="), page.count('class="fallen"')) == (30, 19)


def test_huge_numbers_do_not_swell_the_sheet(new_table):
    table = new_table("fateclock", clock_size=1_000_000_000)
    hero = table.character(dexterity=1_000_000_000, xp=1_000_000_000)
    assert len(table.client().get(hero.get_absolute_url()).content) < 100_000


@pytest.mark.parametrize("page", ["sheet", "party"])
def test_queries_do_not_grow_with_the_party(table, hero, foe, page):
    client, url = table.client(), hero.get_absolute_url() if page == "sheet" else table.url

    def queries():
        table.do("act", actor=hero)
        caches["pages"].clear()
        with CaptureQueriesContext(connection) as captured:
            assert client.get(url).status_code == 200
        return len(captured)

    few = queries()
    for _more in range(3):
        table.do("roll_character")
        table.do("add_foes", name="Rat ×2", damage="d4")
        table.do("pick_power", actor=hero, starter="spark")
        table.do("add_effect", actor=hero, name="Hex")
    assert queries() == few


@pytest.mark.parametrize(("strength", "warnings"), [(1, 2), (2, 1), (3, 0)])
def test_the_sheet_marks_weapons_and_powers_that_need_more_stars(table, strength, warnings):
    hero = table.character(strength=strength)
    table.do("pick_power", actor=hero, starter="blow")
    table.do("pick_gear", actor=hero, starter="axe")
    assert table.client().get(hero.get_absolute_url()).text.count("too few stars") == warnings


def test_the_party_sees_how_long_it_has_to_save_a_hero(table, hero):
    table.do("damage", target=hero, amount=20)
    for left in (2, 1):
        assert f"rounds to save: {left}" in table.client("other").get(table.url).text
        table.do("end_round")
    assert "rounds to save" not in table.client("other").get(table.url).text


def test_a_request_says_that_it_tests_nerve(table, hero):
    table.do("request", targets=[hero], stat="wisdom", mental=True, difficulty=12)
    assert "<b>WISDOM, a test of nerve, above 12</b>" in table.client("player").get(table.url).text


def test_an_attacks_button_adds_strength_in_melee_alone(table):
    weapons = [
        {"name": "Axe", "kind": "weapon", "damage": "2d6"},
        {"name": "Bow", "kind": "weapon", "damage": "3d4", "ranged": True},
    ]
    page = table.client().get(table.character(strength=3, items=weapons).get_absolute_url()).text
    assert all(f"<small>{blow}</small></button>" in page for blow in ("2d6+3", "3d4", "1d10+3"))
