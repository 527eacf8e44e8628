import re

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Stage

SENTENCE = "Съешь же ещё этих мягких французских булок, да выпей чаю. "
GAMES = ["rogues", "fateclock"]


def pages(pdf):
    """The size of each, in points."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(round(float(width)), round(float(height))) for width, height in boxes]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("sentences", "is_cut"), [(40, False), (800, True)])
def test_the_browser_s_print_gives_one_a4_page(server, people, game, sentences, is_cut):
    stage = Stage(people, server, game)
    hero = stage.character("Ёжик", notes=SENTENCE * sentences)
    for number in range(20):
        stage.do("add_item", actor=hero["id"], name=f"Вещь {number}", description=SENTENCE, force=True)
    page = stage.open("player", hero, dark=True)
    assert pages(page.pdf(prefer_css_page_size=True)) == [(595, 842)]
    page.emulate_media(media="print")
    expect(page.locator("#main")).to_be_hidden()
    expect(page.locator("#paper").get_by_text("Вещь 19")).to_be_visible()
    expect(page.locator(".paper-cut")).to_be_visible(visible=is_cut)


@pytest.mark.parametrize("game", GAMES)
def test_the_print_button_prints_the_sheet_without_the_gm_s_notes(server, people, game):
    stage = Stage(people, server, game)
    page = stage.open("gm", stage.character("Ёжик", by="gm", notes="для всех", gm_notes="SECRET"), phone=True)
    page.evaluate("() => { window.print = () => (document.title = document.getElementById('paper').textContent) }")
    page.get_by_role("button", name="Print").tap()
    expect(page).to_have_title(re.compile("Ёжик.*для всех"))
    assert "SECRET" not in page.title()
    expect(page.locator("#paper")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == 375
