"""Every page and dialog of play, in both games and themes: axe is content, and nothing scrolls sideways."""

import re
from contextlib import contextmanager
from itertools import count

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.people import People
from tests.browser.stage import SWORD, Stage, dialog, log

LONG_NAME = "Ярополк Святославович Длинноименный-Задунайский Третий, Гроза Всех Окрестных Трактиров и Мельниц"
NARROW = {"width": 320, "height": 640}
ACCOUNT_PAGES = ("profile", "password", "delete")
LOOKS = pytest.mark.parametrize("look", [{"phone": True, "viewport": NARROW}, {"dark": True}], ids=["narrow", "dark"])
# Axe parses the same few colours anew for every element behind every text, which is a quarter of its work on contrast.
PARSE_EACH_COLOUR_ONCE = """;{
  const { prototype } = axe.commons.color.Color;
  const [parse, known] = [prototype.parseString, new Map()];
  prototype.parseString = function (text) {
    if (known.has(text)) return Object.assign(this, known.get(text));
    const { r, g, b, alpha } = parse.call(this, text);
    known.set(text, { r, g, b, alpha });
    return this;
  };
}
void 0;"""
AXE = f"{Axe().axe_script}\n{PARSE_EACH_COLOUR_ONCE}"
AUDIT = """async ([within, options]) => {
  await Promise.all(document.getAnimations().map((each) => each.finished.catch(() => {})));
  const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"], ...options });
  const tooWide = [document.documentElement, dialog].filter((each) => each.scrollWidth > each.clientWidth);
  return [
    ...violations.map(({ id, nodes }) => [id, nodes.slice(0, 3).map((node) => node.html.slice(0, 200))]),
    ...tooWide.map((each) => `${each.tagName} scrolls sideways`),
  ];
}"""
ADDRESSES = "openers => openers.map((each) => each.getAttribute('hx-get') ?? each.form.getAttribute('hx-post'))"
_serial = count(1)


def audited(page):
    """Every document that this page goes on to load has axe."""
    page.add_init_script(AXE)
    return page


def faults(page, within=None, **options):
    """What axe finds, and whether the page or its dialog is wider than the screen."""
    return page.evaluate(AUDIT, [within, options])


@contextmanager
def without_main(page):
    """Axe maps the whole document, even to judge a dialog that covers it."""
    page.evaluate("() => { window.aside = [main, new Comment()]; aside[0].replaceWith(aside[1]); }")
    yield
    page.evaluate("aside[1].replaceWith(aside[0])")


def faults_of_dialog(page):
    """A theme changes only colours, so the second one needs only the rules on colour."""
    page.evaluate("dialog.querySelectorAll('details').forEach((each) => (each.open = true))")
    with without_main(page):
        found = faults(page, "#dialog")
        page.emulate_media(color_scheme="dark")
        found += faults(page, "#dialog", runOnly=["cat.color"], rules={"color-contrast-enhanced": {"enabled": False}})
        page.emulate_media(color_scheme="light")
    return found


def troubles(game, hero, other):
    """Actions that start a fight and bring up the game's own notices and prompts."""
    if game == "rogues":
        return [("initiative", {})]
    return [
        ("award_xp", {"targets": [hero], "amount": 1000}),
        ("add_effect", {"actor": hero, "name": "Контузия", "stat": "wisdom", "value": -2, "turns": 9}),
        ("start_fight", {"ambush": True}),
        ("edit", {"actor": hero, "sp": 0}),
        ("edit", {"actor": other, "hp": 0}),
        ("end_round", {}),
        ("end_round", {}),
        ("set_clock", {"value": 29}),
        ("check", {"actor": hero, "stat": "luck"}),
    ]


@pytest.fixture(scope="module", params=["rogues", "fateclock"])
def crowded_sample(request, browser, server):
    """The sample campaign in a fight, with a long name, twenty more foes and a request: its GM's name and address."""
    game, people = request.param, People(browser, server)
    name = f"Visitor {next(_serial)} of {game}"
    page = people.open(name, locale="ru-RU")
    page.goto("/")
    page.locator(f"form[data-game={game}] button").click()
    campaign = page.locator("[data-campaign]").get_attribute("data-campaign")
    table, gm = page.url, server.visitor(name)
    people.leave()
    assert people.problems() == []
    hero, other = (each["id"] for each in gm.api(f"campaigns/{campaign}").json["characters"][:2])
    ability = "ability" if game == "rogues" else "stat"
    for action, fields in [
        ("edit", {"actor": hero, "name": LONG_NAME}),
        ("add_foes", {"name": "Болотный гоблин-переросток ×20"}),
        ("add_item", {"actor": hero, "name": LONG_NAME, "quantity": 1000, "force": True}),
        ("request", {"targets": [hero], ability: "wisdom", "reason": LONG_NAME}),
        ("check", {"actor": hero, ability: "wisdom", "secret": True, "dice": [20]}),
        *troubles(game, hero, other),
    ]:
        answer = gm.api(f"campaigns/{campaign}/actions/{action}", fields)
        assert answer.status == 201, answer.text
    return name, table


def open_sample(people, sample, **options):
    name, table = sample
    page = audited(people.open(name, locale="ru-RU", reduced_motion="reduce", **options))
    page.goto(table)
    return page


def visit(page, url):
    if page.url != url:
        page.goto(url)


@LOOKS
def test_every_page(people, crowded_sample, look):
    page = open_sample(people, crowded_sample, **look)
    table = page.url
    sheets = page.locator("a.name").evaluate_all("links => links.slice(0, 6).map((link) => link.href)")
    invite = page.locator("[data-address]").input_value()
    others = [f"{table}{path}" for path in ("settings/", "rules/", "dice/", "characters/new/")]
    others += [f"{table}delete/", page.locator("#entries a[href^='/r/']").first.get_attribute("href")]
    found = {}
    for url in [table, *sheets, *others]:
        visit(page, url)
        page.locator("main details").evaluate_all(
            "all => all.forEach((each) => (each.open = !each.matches('.explained')))"
        )
        found[url] = faults(page)
        # Sheets share their other tabs with the table.
        for part in ["foes", "map", "prepared", "log"] if url == table and look.get("phone") else []:
            if page.locator(f"#to-{part}").count():
                page.locator(f"#to-{part}").click()
                found[part] = faults(page)
    guest = audited(people.open("Guest of the table", locale="ru-RU", **look))
    guest.goto(invite)
    found[invite] = faults(guest)
    assert {url: problems for url, problems in found.items() if problems} == {}


@LOOKS
def test_every_page_outside_a_campaign(people, server, look):
    stage = Stage(people, server)
    pages = {
        stage.names["gm"]: ["/", "/campaigns/new/", "/import/", *(f"/accounts/{path}/" for path in ACCOUNT_PAGES)],
        None: ["/accounts/login/", "/accounts/signup/"],
    }
    found = {}
    for name, urls in pages.items():
        page = audited(people.open(name, locale="ru-RU", **look))
        for url in urls:
            page.goto(url)
            page.locator("main details").evaluate_all("all => all.forEach((each) => (each.open = true))")
            found[url] = faults(page)
    assert {url: problems for url, problems in found.items() if problems} == {}


def test_every_dialog_that_a_page_offers(people, crowded_sample):
    page = open_sample(people, crowded_sample, viewport=NARROW)
    table = page.url
    sheets = page.locator("a.name").evaluate_all("links => links.slice(0, 5).map((link) => link.href)")
    found = {}
    for url in [table, *sheets, f"{table}settings/", f"{table}characters/new/"]:
        visit(page, url)
        assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth"), url
        for pasted in page.locator("main [data-opens] textarea[required]").all():
            pasted.fill(f"Имя: {LONG_NAME}\nИщет пропавшего брата.")
        # Out of sight, the page is not laid out again around each dialog.
        page.evaluate("main.style.display = 'none'")
        openers = page.locator("main [aria-haspopup=dialog]")
        for place, address in enumerate(openers.evaluate_all(ADDRESSES)):
            name = address.partition("?")[0].rstrip("/").rpartition("/")[2]
            if name not in found:
                openers.nth(place).dispatch_event("click")
                page.locator("dialog#dialog").wait_for()
                found[name] = faults_of_dialog(page)
                # Closing steps back in the history, which would cancel the next page's load.
                page.evaluate("new Promise((done) => { onpopstate = () => done(); dialog.close(); })")
    assert len(found) > 20
    assert {name: problems for name, problems in found.items() if problems} == {}


def tab_to(page, control):
    for _step in range(60):
        page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return
    raise AssertionError(f"Tab never reached {control}")


@pytest.mark.parametrize(("game", "announced"), [("rogues", "Hero: check · Wisdom"), ("fateclock", "Hero: WISDOM")])
def test_play_works_from_the_keyboard_and_focus_survives(people, server, game, announced):
    stage = Stage(people, server, game)
    stage.character("Goblin", by="gm", role="foe")
    page = stage.open("player", stage.character("Hero", items=[SWORD]))
    wisdom = page.get_by_role("button", name=re.compile("^Wisdom", re.IGNORECASE))
    tab_to(page, wisdom)
    page.keyboard.press("Enter")
    expect(page.locator("[aria-live]#announcer")).to_contain_text(announced)
    expect(wisdom).to_be_focused()
    page.evaluate(AXE)
    assert faults(page, "#result") == []

    sword = page.locator(".arsenal").get_by_role("button", name="Sword")
    tab_to(page, sword)
    page.keyboard.press("Enter")
    expect(dialog(page)).to_be_visible()
    tab_to(page, dialog(page).get_by_role("button", name="Goblin"))
    page.keyboard.press("Enter")
    expect(log(page)).to_contain_text("→ Goblin")
    expect(sword).to_be_focused()
