"""Every page and dialog of play, in both games and themes: axe is content, and nothing scrolls sideways."""

import re
from contextlib import contextmanager
from datetime import timedelta

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.utils import timezone
from playwright.sync_api import expect

from grimuar.accounts.models import User
from grimuar.notices.models import Recipient
from tests.browser.crowd import LONG_NAME, gather
from tests.browser.stage import SWORD, Stage, dialog, log

NARROW = {"width": 320, "height": 640}
CELLS = f"Имя\tHP\tОткуда\n{LONG_NAME}\t9\tС болот\nКрыса\tмного\t"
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
  const tooWide = [...document.querySelectorAll("html, dialog")].filter((each) => each.scrollWidth > each.clientWidth);
  return [
    ...violations.map(({ id, nodes }) => [id, nodes.slice(0, 3).map((node) => node.html.slice(0, 200))]),
    ...tooWide.map((each) => `${each.tagName} scrolls sideways`),
  ];
}"""
ADDRESSES = "openers => openers.map((each) => each.getAttribute('hx-get') ?? each.form.getAttribute('hx-post'))"
# Of twenty like foes a few stand for the rest, and the log is the same beside every page.
UNFOLD = """(withLog) => {
  const repeats = ["#foes .row:nth-child(n + 10)", "#enemies li:nth-child(n + 8)"];
  document.querySelectorAll(withLog ? repeats : [...repeats, "#entries > *"]).forEach((each) => each.remove());
  document.querySelectorAll("main details").forEach((each) => (each.open = !each.matches(".explained")));
}"""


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
    # The socket's first message, which may come only now, looks for the hidden notice of no connection.
    placeholder = "window.offline?.cloneNode() ?? new Comment()"
    page.evaluate(f"() => {{ window.aside = [main, {placeholder}]; aside[0].replaceWith(aside[1]); }}")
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


@pytest.fixture(scope="module", params=["rogues", "fateclock"])
def crowd(request, browser, server):
    return gather(browser, server, request.param)


def auditor(people, name, **options):
    return audited(people.open(name, locale="ru-RU", reduced_motion="reduce", **options))


def faults_of_page(page, url, *, with_log=False):
    page.goto(url)
    page.evaluate(UNFOLD, with_log)
    return faults(page)


def assert_none(found):
    assert {where: problems for where, problems in found.items() if problems} == {}


def library_of(crowd):
    return [f"{crowd.table}library/{section}/" for section in ("foes", "items", "spells")]


def faults_of_plain_pages(people, crowd, gm, look):
    """Those of the pages that a game does little more than colour."""
    paths = ("dice/", "delete/", "encounters/", "library/foes/import")
    urls = [crowd.roll, *library_of(crowd), *(crowd.table + path for path in paths)]
    found = {url: faults_of_page(gm, url) for url in urls}
    gm.locator("#spreadsheet-cells").fill(CELLS)
    expect(gm.locator(".read-rows")).to_have_count(2)
    found["preview of the import"] = faults(gm)
    guest = auditor(people, "Guest of the table", **look)
    return found | {url: faults_of_page(guest, url) for url in (crowd.invite, crowd.watch)}


@LOOKS
def test_every_page(people, crowd, look):
    is_phone = "phone" in look
    gm = auditor(people, crowd.gm, **look)
    found = {"table": faults_of_page(gm, crowd.table, with_log=True)}
    # Sheets share their other tabs with the table.
    for part in ("foes", "map", "prepared", "log") if is_phone else ():
        gm.locator(f"#to-{part}").click()
        found[part] = faults(gm)
    hero, other, foe = crowd.sheets
    paths = ("settings/", "rules/", "characters/new/")
    for url in [hero, other if is_phone else foe, crowd.encounter, *(crowd.table + path for path in paths)]:
        found[url] = faults_of_page(gm, url)
    # One look in each game shows them in both looks.
    if is_phone == (crowd.game == "rogues"):
        found |= faults_of_plain_pages(people, crowd, gm, look)

    player = auditor(people, crowd.player, **look)
    # Or a look at the log would leave the next page nothing to catch up on.
    player.route("**/seen/*", lambda route: route.fulfill(status=204))
    for url in (crowd.table, crowd.own_sheet):
        found["player", url] = faults_of_page(player, url)
        expect(player.locator("#catching-up")).to_be_visible()
    assert_none(found)


def subscribe(name):
    """A browser and a chat for notices, which are due nothing for a year. Returns the chat's id."""
    held = {"user": User.objects.get(username=name), "not_before": timezone.now() + timedelta(days=365)}
    Recipient.objects.create(channel="push", address=f"browser of {name}", label="Firefox, Android", **held)
    return Recipient.objects.create(channel="telegram", address=f"chat of {name}", label="Ёж", **held).pk


@LOOKS
def test_every_page_outside_a_campaign(people, server, look):
    people.allow("404")
    stage = Stage(people, server)
    chat = server.call(subscribe, stage.names["gm"])
    account = ("profile", "password", "delete", "recovery-code", f"notices/{chat}/recovery")
    pages = {
        stage.names["gm"]: ["/", "/campaigns/new/", "/import/", *(f"/accounts/{path}/" for path in account)],
        None: ["/accounts/login/", "/accounts/signup/", "/accounts/recover/", "/offline/", "/watch/closed/"],
    }
    found = {}
    for name, urls in pages.items():
        page = auditor(people, name, **look)
        found |= {url: faults_of_page(page, url) for url in urls}
    assert_none(found)


def test_every_dialog_that_a_page_offers(people, crowd):
    others = [crowd.table + path for path in ("settings/", "characters/new/", "encounters/")]
    pages = {
        crowd.gm: [crowd.table, *crowd.sheets, crowd.encounter, *library_of(crowd), *others],
        crowd.player: [crowd.own_sheet],
    }
    found = {}
    for name, urls in pages.items():
        page = auditor(people, name, viewport=NARROW)
        for url in urls:
            page.goto(url)
            assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth"), url
            for pasted in page.locator("main [data-opens] textarea[required]").all():
                pasted.fill(f"Имя: {LONG_NAME}\nИщет пропавшего брата.")
            # Out of sight, the page is not laid out again around each dialog.
            page.evaluate("main.style.display = 'none'")
            openers = page.locator("main [aria-haspopup=dialog]")
            for place, address in enumerate(openers.evaluate_all(ADDRESSES)):
                kind = re.findall("[a-z_]+", address.partition("?")[0])[-1]
                # An action's form is the same for everybody. The other dialogs are drawn for their reader.
                key = kind if "/actions/" in address or name == crowd.gm else f"player's {kind}"
                if key not in found:
                    openers.nth(place).dispatch_event("click")
                    page.locator("dialog#dialog").wait_for()
                    found[key] = faults_of_dialog(page)
                    # Closing steps back in the history, which would cancel the next page's load.
                    page.evaluate("new Promise((done) => { onpopstate = () => done(); dialog.close(); })")
    assert len(found) > 40
    assert found.keys() >= {"attack_together", "copy", "add_table", "player's aim", "player's menu", "player's post"}
    assert found.keys() & {"buy", "pick_gear"}
    assert_none(found)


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
