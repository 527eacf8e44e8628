"""How many taps the everyday things take. The page itself counts them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.stage import SWORD, Stage, confirm, dialog, log, press, tab

GAMES = ["rogues", "fateclock"]


def count_taps(page):
    taps = []
    page.expose_function("tapped", lambda: taps.append(1))
    listen = "addEventListener('pointerdown', () => tapped(), true)"
    page.add_init_script(listen)
    page.evaluate(listen)
    return taps


@pytest.mark.parametrize("game", GAMES)
def test_an_invite_leads_to_a_playable_character_in_three_clicks(people, server, game):
    stage = Stage(people, server, game)
    page = people.open(phone=True)
    page.goto(f"/invite/{stage.invite}/")
    taps = count_taps(page)
    page.locator("[name=username]").fill(f"Newcomer to {game}")
    page.locator("[name=password1]").fill("a hedgehog in the fog")
    page.locator("[name=password2]").fill("a hedgehog in the fog")
    press(page, "Sign up")
    press(page, "Join and make a character")
    press(page, "Roll a character")
    expect(page.get_by_role("button", name=re.compile("^Strength", re.IGNORECASE))).to_be_enabled()
    assert len(taps) == 3


@pytest.mark.parametrize("game", GAMES)
def test_a_check_is_one_tap(people, server, game):
    stage = Stage(people, server, game)
    page = stage.open("player", stage.character("Hero"), phone=True)
    taps = count_taps(page)
    page.get_by_role("button", name=re.compile("^Strength", re.IGNORECASE)).tap()
    expect(page.locator("#result .die")).to_be_in_viewport()
    assert (len(taps), len(stage.events("check"))) == (1, 1)


@pytest.mark.parametrize(("game", "strong"), [("rogues", {"strength": 10}), ("fateclock", {})])
def test_an_attack_with_its_damage_is_two_taps(people, server, game, strong):
    stage = Stage(people, server, game)
    sitting_duck = {"armour_base": 0, "hp_max": 20} if game == "rogues" else {}
    foe = stage.character("Goblin", by="gm", role="foe", **sitting_duck)
    page = stage.open("player", stage.character("Hero", items=[SWORD], **strong), phone=True)
    taps = count_taps(page)
    sword = page.locator(".arsenal").get_by_role("button", name="Sword")
    expect(sword).to_be_in_viewport()
    sword.tap()
    confirm(page, "Goblin")
    assert len(taps) == 2
    assert stage.sheet(foe)["hp"] < 20


@pytest.mark.parametrize("game", GAMES)
def test_experience_for_the_party_is_two_clicks_and_so_is_undoing_it(people, server, game):
    stage = Stage(people, server, game)
    heroes = [stage.character(name) for name in ("First", "Second")]
    page = stage.open("gm")
    taps = count_taps(page)
    press(page, "Give XP")
    confirm(page, "+50")
    assert (len(taps), [stage.sheet(hero)["xp"] for hero in heroes]) == (2, [50, 50])

    expect(log(page).locator(".entry").first).to_contain_text("+50")
    press(log(page).locator(".entry").first, "Undo", exact=False)
    press(dialog(page), "Undo")
    expect(log(page).locator(".undone")).to_contain_text("+50")
    assert (len(taps), [stage.sheet(hero)["xp"] for hero in heroes]) == (4, [0, 0])


@pytest.mark.parametrize("game", GAMES)
def test_from_your_move_to_an_attack_copied_for_the_forum_is_four_taps(people, server, game):
    stage = Stage(people, server, game)
    stage.character("Hero", items=[SWORD])
    stage.do("add_foes", name="Goblin ×2")
    stage.do("initiative", dice=[6]) if game == "rogues" else stage.do("start_fight")
    page = people.open(stage.names["player"], phone=True, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/")
    taps = count_taps(page)
    page.get_by_role("link", name="Your move").tap()
    page.get_by_role("button", name="Attack: Goblin 2").tap()
    dialog(page).get_by_role("button", name="Sword").tap()
    expect(page.locator("#result")).to_contain_text("→ Goblin 2")
    page.get_by_role("button", name="To the post").first.tap()
    expect(page.locator("#result")).to_contain_text("Copied")
    assert len(taps) == 4
    assert re.search("Hero.*Goblin 2", page.evaluate("navigator.clipboard.readText()"))


@pytest.mark.parametrize("game", GAMES)
def test_the_gm_attacks_with_a_foe_in_two_taps_and_undoes_it_in_two(people, server, game):
    stage = Stage(people, server, game)
    stage.character("Hero")
    stage.do("add_foes", name="Goblin")
    stage.do("initiative", dice=[1]) if game == "rogues" else stage.do("start_fight", ambush=True)
    page = stage.open("gm", phone=True)
    taps = count_taps(page)
    press(page, "Goblin attacks")
    confirm(page, "Hero")
    assert len(taps) == 2
    press(page.locator("#result"), "Undo", exact=False)
    confirm(page, "Undo")
    assert (len(taps), [event["undone"] for event in stage.events("attack")]) == (4, [True])


@pytest.mark.parametrize("game", GAMES)
def test_a_prepared_room_starts_in_two_taps_and_shows_its_foes(people, server, game):
    stage = Stage(people, server, game)
    stage.do("add_encounter", name="Crypt")
    (room,) = stage.api(f"campaigns/{stage.id}")["encounters"]
    stage.do("add_foes", name="Ghoul", encounter=room["id"])
    page = stage.open("gm", phone=True)
    taps = count_taps(page)
    tab(page, "Preparation")
    press(page.locator("#encounters"), "Start", exact=False)
    expect(page.locator("#foes").get_by_role("link", name="Ghoul")).to_be_in_viewport()
    assert len(taps) == 2
