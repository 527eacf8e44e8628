"""What each person sees without scrolling."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.stage import SWORD, Stage, confirm, dialog, log, opened_line, press, tab

GAMES = pytest.mark.parametrize("game", ["rogues", "fateclock"])
PHONE = {"phone": True, "viewport": {"width": 375, "height": 740}}
# Those of the elements that the screen cuts, or the row of tabs covers.
CUT_OFF = """elements => elements.filter((each) => {
  const { top, bottom, height } = each.getBoundingClientRect();
  const floor = getComputedStyle(dock).position === "fixed" ? dock.getBoundingClientRect().top : innerHeight;
  return !height || top < 0 || bottom > floor;
}).map((each) => each.textContent.trim())"""


def start_fight(stage, game, *, foes_first=False):
    if game == "rogues":
        stage.do("initiative", dice=[1 if foes_first else 6])
    else:
        stage.do("start_fight", ambush=foes_first)


def assert_in_sight(page, counts):
    for selector, count in counts.items():
        expect(page.locator(selector)).to_have_count(count)
        assert page.locator(selector).evaluate_all(CUT_OFF) == []
    assert page.evaluate("scrollY") == 0


def mage(stage, game):
    names = ["Огненный шар", "Ледяная игла", "Цепная молния"]
    if game == "rogues":
        books = [{"name": name, "kind": "grimoire", "spell_level": 1} for name in names]
        return stage.character("Казимир", charisma=1, constitution=3, hp_max=9, items=[SWORD, *books])
    return stage.character("Казимир", items=[SWORD], powers=[{"name": name, "cost": 1} for name in names])


@GAMES
def test_a_player_who_returns_to_a_fight_sees_all_of_it(people, server, game):
    stage = Stage(people, server, game)
    hero = mage(stage, game)
    stage.character("Паж", by="gm", role="henchman", master=hero["id"])
    stage.do("add_foes", name="Гоблин ×4")
    stage.do("set_map", width=10)
    start_fight(stage, game)
    stage.do("apply_effect", targets=[hero["id"]], effect="poison")
    for _wound in range(3):
        stage.do("damage", target=hero["id"], amount=1)
    stage.do("note", text="Гоблины смыкают кольцо. " * 20)

    page = stage.open("player", hero, locale="ru-RU", **PHONE)

    weapons_and_spells = "#arsenal button:not(.other)"
    own = {"#your-move .notice": 1, "#catching-up": 1, ".pool.hp": 1, "#play .chip": 1, "#retinue button": 1}
    assert_in_sight(page, {**own, weapons_and_spells: 5, "#enemies button": 4})
    press(page.locator("#catching-up"), "Показать всё", exact=False)
    expect(page.locator("#catching-up li:visible")).to_have_count(5)


@GAMES
def test_abilities_lead_outside_a_fight_and_the_sheet_says_who_is_waited_for_in_one(people, server, game):
    stage = Stage(people, server, game)
    stage.do("add_foes", name="Goblin")
    page = stage.open("player", stage.character("Hero", items=[SWORD]), **PHONE)
    strength, sword = page.get_by_role("button", name=re.compile("^Strength", re.IGNORECASE)), page.locator("#arsenal")
    assert_in_sight(page, {"#play .tile": 6 if game == "rogues" else 7})
    assert strength.bounding_box()["y"] < sword.bounding_box()["y"]

    start_fight(stage, game, foes_first=True)
    expect(page.locator("#waiting summary")).to_have_text(re.compile(r"Waiting for:\s+GM"))
    assert_in_sight(page, {"#waiting": 1, "#your-move": 0})
    assert sword.bounding_box()["y"] < page.locator("#enemies").bounding_box()["y"] < strength.bounding_box()["y"]


@GAMES
def test_a_henchman_attacks_from_their_masters_sheet(people, server, game):
    stage = Stage(people, server, game)
    hero = stage.character("Hero", charisma=1)
    stage.character("Page", by="gm", role="henchman", master=hero["id"], items=[SWORD])
    stage.do("add_foes", name="Goblin")
    page = stage.open("player", hero, **PHONE)
    press(page.locator("#retinue"), "Page", exact=False)
    press(dialog(page), "Sword", exact=False)
    confirm(page, "Goblin")
    expect(log(page).locator(".entry").first).to_contain_text(re.compile("Page: attack.*Goblin", re.DOTALL))


@GAMES
def test_the_gm_opens_on_the_side_that_is_to_move_and_the_fallen_fold_away(people, server, game):
    stage = Stage(people, server, game)
    for number in range(8):
        stage.character(f"Hero {number}", by="gm")
    stage.do("add_foes", name="Goblin ×4")
    first, *_rest, last = (each for each in stage.api(f"campaigns/{stage.id}")["characters"] if each["role"] == "foe")
    stage.do("damage", target=last["id"], amount=999)
    start_fight(stage, game, foes_first=True)

    gm = stage.open("gm", **PHONE)

    assert_in_sight(gm, {"#your-move .notice": 1, "#foes > .rows > .row": 3, "#fallen-foes > summary": 1})
    expect(gm.locator("#allies")).to_be_hidden()
    expect(gm.locator(f"#row-{last['id']}")).to_be_hidden()
    expect(gm.locator("#foes .pool:visible")).to_have_count(0)
    press(opened_line(gm, first), "Goblin 1: HP −1")
    expect(gm.locator(f"#row-{first['id']} .gauge b")).to_have_text(str(first["hp"] - 1))
    expect(gm.locator("#foes .pool:visible")).to_have_count(1)

    press(gm, "All attack", exact=False)
    confirm(gm, "Hero 3")
    tab(gm, "Log")
    expect(log(gm).locator(".entry").first).to_contain_text(re.compile("Goblin 1.*Goblin 2", re.DOTALL))


@GAMES
def test_eight_heroes_the_map_and_the_log_fit_a_desktop(people, server, game):
    stage = Stage(people, server, game)
    heroes = [stage.character(f"Герой {number}", by="gm")["id"] for number in range(8)]
    stage.do("add_foes", name="Гоблин ×4")
    stage.do("set_map", width=20, height=20)
    stage.do("apply_effect", targets=heroes[:2], effect="poison")
    start_fight(stage, game)
    gm = stage.open("gm", locale="ru-RU", viewport={"width": 1280, "height": 720})
    expect(gm.locator("#map-words")).to_be_visible()
    assert_in_sight(gm, {"#allies .row": 8, "#map-frame": 1, "#log": 1})


@GAMES
def test_the_dead_have_nothing_to_roll(people, server, game):
    stage = Stage(people, server, game)
    hero = stage.character("Hero", items=[SWORD])
    stage.do("add_foes", name="Goblin")
    page = stage.open("player", hero, **PHONE)
    controls = page.locator("#play :is(.arsenal, .tile, #enemies)")
    expect(controls).not_to_have_count(0)
    stage.do("damage", target=hero["id"], amount=999)
    if game == "fateclock":
        stage.do("declare_dead", target=hero["id"])
    expect(controls).to_have_count(0)


def test_a_sheet_shows_who_is_in_melee_and_leads_to_the_map_for_the_rest(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero", items=[SWORD])
    far, near = (stage.character(name, by="gm", role="foe") for name in ("Archer", "Wolf"))
    stage.do("set_map", width=8, height=8)
    for each, square in ((hero, "A1"), (far, "H8"), (near, "D1")):
        stage.do("place", actor=each["id"], square=square)
    stage.do("initiative", dice=[6])
    page = stage.open("player", hero, **PHONE)
    foes = page.locator("#enemies button")
    stage.do("move", actor=near["id"], to="B1")
    expect(foes).to_contain_text([re.compile(r"Wolf\s+in melee"), "Archer"])
    stage.do("place", actor=near["id"], square="E1")
    expect(foes).to_contain_text(["Archer", re.compile(r"Wolf\s*$")])

    foes.first.click()
    press(dialog(page), "Move first")
    expect(page.locator("#map-frame")).to_be_in_viewport()
    page.go_back()
    expect(foes.first).to_be_in_viewport()


def test_a_player_whose_hero_died_goes_on_with_the_henchman(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero", charisma=1)
    henchman = stage.character("Page", by="gm", role="henchman", master=hero["id"])
    stage.do("add_foes", name="Goblin")
    stage.do("add_item", actor=stage.api(f"campaigns/{stage.id}")["stash"]["id"], name="Idol")
    page = stage.open("player", **PHONE)
    stage.do("damage", target=hero["id"], amount=99)
    expect(page.locator("#dock > *")).to_contain_text(["Party", "Page", "Log", "To the post"])
    press(page, "Attack: Goblin")
    expect(dialog(page)).to_contain_text("Page → Goblin")
    stage.do("damage", target=henchman["id"], amount=99)
    expect(page.locator("#dock > *")).to_contain_text(["Party", "Hero", "Log"])
    expect(page.locator("#stash li button, .strike")).to_have_count(0)


def test_whoever_has_acted_is_not_told_the_same_news_again(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero")
    stage.do("note", text="The door creaks.")
    page = stage.open("player", hero, **PHONE)
    expect(page.locator("#catching-up")).to_be_visible()
    with page.expect_response(re.compile(r"/news/\d+$")):
        page.get_by_role("button", name=re.compile("^Strength")).click()
    page.reload()
    expect(page.locator("#catching-up")).to_have_count(0)
