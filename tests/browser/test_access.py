"""Every page and dialog of play, in both games and themes: axe is content, and nothing scrolls sideways."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.stage import SWORD, Stage, dialog, log

LONG_NAME = "Ярополк Святославович Длинноименный-Задунайский Третий, Гроза Всех Окрестных Трактиров и Мельниц"
NARROW = {"width": 320, "height": 640}
AXE = Axe()


def faults(page, within=None):
    """What axe finds, and whether the page or its dialog is wider than the screen."""
    page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished.catch(() => {})))")
    found = AXE.run(page, within).response["violations"]
    overflow = page.evaluate(
        "[document.documentElement, dialog].filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.tagName)"
    )
    return [(fault["id"], [node["html"][:200] for node in fault["nodes"][:3]]) for fault in found] + overflow


def crowded_sample(people, server, game, **options):
    """The sample campaign in a fight, with a long name, twenty more foes and a request. Returns its GM's page."""
    name = f"Visitor of {game} {options}"
    page = people.open(re.sub(r"\W+", " ", name).strip(), locale="ru-RU", reduced_motion="reduce", **options)
    page.goto("/")
    page.locator(f"form[data-game={game}] button").click()
    campaign = page.locator("[data-campaign]").get_attribute("data-campaign")
    gm = server.visitor(re.sub(r"\W+", " ", name).strip())
    hero = gm.api(f"campaigns/{campaign}").json["characters"][0]["id"]
    ability = "ability" if game == "rogues" else "stat"
    for action, fields in [
        ("edit", {"actor": hero, "name": LONG_NAME}),
        ("add_foes", {"name": "Болотный гоблин-переросток ×20"}),
        ("add_item", {"actor": hero, "name": LONG_NAME, "quantity": 1000, "force": True}),
        ("request", {"targets": [hero], ability: "wisdom", "reason": LONG_NAME}),
        ("check", {"actor": hero, ability: "wisdom", "secret": True, "dice": [20]}),
        ("initiative" if game == "rogues" else "end_round", {}),
    ]:
        answer = gm.api(f"campaigns/{campaign}/actions/{action}", fields)
        assert answer.status == 201, answer.text
    page.reload()
    return page


@pytest.mark.parametrize("game", ["rogues", "fateclock"])
@pytest.mark.parametrize("look", [{"dark": False, "phone": True, "viewport": NARROW}, {"dark": True}], ids=str)
def test_every_page(people, server, game, look):
    page = crowded_sample(people, server, game, **look)
    table = page.url
    sheets = page.locator("a.name").evaluate_all("links => links.slice(0, 6).map((link) => link.href)")
    invite = page.locator("[data-address]").input_value()
    others = [f"{table}{path}" for path in ("settings/", "rules/", "dice/", "characters/new/")]
    found = {}
    for url in [table, *sheets, *others, "/", "/campaigns/new/", "/import/"]:
        page.goto(url)
        page.locator("main details").evaluate_all(
            "all => all.forEach((each) => (each.open = !each.matches('.explained')))"
        )
        found[url] = faults(page)
    guest = people.open("Guest of the table", locale="ru-RU", **look)
    guest.goto(invite)
    found[invite] = faults(guest)
    assert {url: problems for url, problems in found.items() if problems} == {}


@pytest.mark.parametrize("game", ["rogues", "fateclock"])
@pytest.mark.parametrize("dark", [False, True])
def test_every_dialog_that_a_page_offers(people, server, game, dark):
    page = crowded_sample(people, server, game, dark=dark, viewport=NARROW)
    table = page.url
    sheets = page.locator("a.name").evaluate_all("links => links.slice(0, 5).map((link) => link.href)")
    found = {}
    for url in [table, *sheets, f"{table}settings/", f"{table}characters/new/"]:
        page.goto(url)
        for opener in page.locator("main [aria-haspopup=dialog]").element_handles():
            name = opener.get_attribute("hx-get").partition("?")[0].rpartition("/")[2]
            if name not in found:
                opener.dispatch_event("click")
                expect(dialog(page)).to_be_visible()
                dialog(page).locator("details").evaluate_all("all => all.forEach((each) => (each.open = true))")
                found[name] = faults(page, "#dialog")
                page.evaluate("dialog.close()")
    assert len(found) > 20
    assert {name: problems for name, problems in found.items() if problems} == {}


def tab_to(page, control):
    for _step in range(60):
        page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return
    raise AssertionError(f"Tab never reached {control}")


@pytest.mark.parametrize("game", ["rogues", "fateclock"])
def test_play_works_from_the_keyboard_and_focus_survives(people, server, game):
    stage = Stage(people, server, game)
    stage.character("Goblin", by="gm", role="foe")
    page = stage.open("player", stage.character("Hero", items=[SWORD]))
    wisdom = page.get_by_role("button", name=re.compile("^Wisdom", re.IGNORECASE))
    tab_to(page, wisdom)
    page.keyboard.press("Enter")
    expect(page.locator("[aria-live]#announcer")).to_contain_text("Hero: check")
    expect(wisdom).to_be_focused()
    assert faults(page, "#result") == []

    sword = page.locator(".arsenal").get_by_role("button", name="Sword")
    tab_to(page, sword)
    page.keyboard.press("Enter")
    expect(dialog(page)).to_be_visible()
    tab_to(page, dialog(page).get_by_role("button", name="Goblin"))
    page.keyboard.press("Enter")
    expect(log(page)).to_contain_text("→ Goblin")
    expect(sword).to_be_focused()
