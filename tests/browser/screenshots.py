"""Retakes the README's pictures, from each game's sample campaign: `python -m tests.browser.screenshots`."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from scripts.i18n.catalogues import compile_catalogues
from tests.browser.conftest import launch
from tests.browser.people import People
from tests.browser.stage import tab
from tests.server import ROOT, running

PHONE = {"phone": True, "viewport": {"width": 375, "height": 740}}
GAP = 24


def sample(people, game, **options):
    page = people.open("Мастер", locale="ru-RU", reduced_motion="reduce", **options)
    page.goto("/")
    page.locator(f"form[data-game={game}]").evaluate("form => form.submit()")
    page.locator("#party").wait_for()
    return page


def play(page, *controls):
    """Press each control in turn, and wait for the log to show what came of it."""
    entries = page.locator("#entries .entry")
    before = entries.count()
    for control in controls:
        page.locator(control).first.click()
    entries.nth(before).wait_for(state="attached")
    page.keyboard.press("Escape")


def shot(page):
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    return Image.open(BytesIO(page.screenshot()))


def save(name, *shots):
    """Side by side."""
    width, height = shots[0].size
    picture = Image.new("RGB", ((width + GAP) * len(shots) - GAP, height), "#6b5d4d")
    for place, each in enumerate(shots):
        picture.paste(each, ((width + GAP) * place, 0))
    picture.quantize(dither=Image.Dither.NONE).save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def main():
    compile_catalogues()
    with running() as server, sync_playwright() as playwright:
        people = People(launch(playwright), server)

        page = sample(people, "rogues")
        table = page.url
        play(page, "#initiative")
        page.locator("a.name", has_text="Зяблик").click()
        play(page, ".tile button")
        play(page, ".arsenal button", ".choices button")
        save("rogues", shot(page))

        page = people.open("Мастер", locale="ru-RU", reduced_motion="reduce", **PHONE)
        page.goto(table)
        tab(page, "Противники")
        foes = shot(page)
        tab(page, "Отряд")
        page.locator("a.name", has_text="Казимир").click()
        page.locator("#enemies").wait_for()
        sheet = shot(page)
        tab(page, "Карта")
        page.locator("#map-square").fill("E4")
        page.locator("#map-move").wait_for()
        save("phone", sheet, foes, shot(page))

        page = sample(people, "fateclock", dark=True)
        play(page, ".kin button", ".choices button")
        play(page, ".row summary", ".row-body .attacks button", ".choices button")
        save("fateclock", shot(page))


if __name__ == "__main__":
    main()
