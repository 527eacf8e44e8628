"""Retakes the README's pictures, from each game's sample campaign: `python -m tests.browser.screenshots`."""

from PIL import Image
from playwright.sync_api import sync_playwright

from scripts.i18n.catalogues import compile_catalogues
from tests.browser.conftest import launch
from tests.browser.people import People
from tests.server import ROOT, running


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
    entries.nth(before).wait_for()
    page.keyboard.press("Escape")


def save(page, name):
    path = ROOT / "docs" / "images" / f"{name}.png"
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    page.screenshot(path=path)
    Image.open(path).convert("RGB").quantize(dither=Image.Dither.NONE).save(path, optimize=True)


def main():
    compile_catalogues()
    with running() as server, sync_playwright() as playwright:
        people = People(launch(playwright), server)

        page = sample(people, "rogues")
        play(page, "#initiative")
        page.locator("a.name", has_text="Зяблик").click()
        play(page, ".tile button")
        play(page, ".arsenal button", ".choices button")
        save(page, "rogues")

        page = sample(people, "fateclock", dark=True)
        play(page, ".row .square[aria-haspopup]", "dialog .tile button")
        play(page, ".row .attacks button", ".choices button")
        page.evaluate("scrollTo(0, 0)")
        save(page, "fateclock")


if __name__ == "__main__":
    main()
