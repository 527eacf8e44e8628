import pytest
from playwright.sync_api import expect

from tests.browser.stage import SWORD, Stage, dialog

GAMES = ["rogues", "fateclock"]
SMALLEST_TYPE = "fields => Math.min(...fields.map(field => parseFloat(getComputedStyle(field).fontSize)))"
IS_ON_TOP = """field => {
    field.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = field.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === field;
}"""


@pytest.mark.parametrize("game", GAMES)
def test_no_field_is_small_enough_for_ios_to_zoom(people, server, game):
    stage = Stage(people, server, game)
    page = stage.open("gm", stage.character("Hero"), phone=True)
    page.get_by_role("button", name="Preview and format").first.click()
    expect(page.locator("#post-text")).to_be_visible()
    assert page.locator("input, select, textarea").evaluate_all(SMALLEST_TYPE) >= 16


def test_notes_and_numbers_are_shown_whole(people, server):
    stage = Stage(people, server)
    page = stage.open("player", stage.character("Hero", notes="line\n" * 8, hp_max=12345), phone=True)
    notes = page.locator("textarea[name=notes]")
    assert notes.evaluate("area => area.scrollHeight <= area.clientHeight")
    notes.fill("line\n" * 14)
    assert notes.evaluate("area => area.scrollHeight <= area.clientHeight")
    assert page.locator("input[name=hp]").evaluate("field => field.scrollWidth <= field.clientWidth")


def test_a_long_spell_leaves_the_fields_of_its_dialog_in_reach(people, server):
    stage = Stage(people, server)
    book = {"name": "Tome", "kind": "grimoire", "description": "The fog rolls in and stays. " * 60}
    hero = stage.character("Hero", items=[book])
    page = stage.open("player", hero, phone=True, viewport={"width": 390, "height": 664})
    page.locator(".arsenal [hx-get*='/actions/cast']").click()
    expect(dialog(page).locator(".forecast")).to_contain_text("The fog rolls in")
    assert dialog(page).get_by_label("Hero").evaluate(IS_ON_TOP)
    expect(dialog(page).get_by_role("button", name="Cast")).to_be_in_viewport()


@pytest.mark.parametrize("width", [320, 375])
def test_ten_stars_stay_clear_of_the_options_button(people, server, width):
    stage = Stage(people, server, "fateclock")
    hero = stage.character("Hero", by="gm", strength=10)
    page = stage.open("gm", hero, phone=True, viewport={"width": width, "height": 664})
    tile = page.locator(".stat", has_text="STRENGTH")
    stars = tile.locator(".stars").bounding_box()
    assert stars["x"] + stars["width"] <= tile.locator(".square").bounding_box()["x"] + 1


@pytest.mark.parametrize("game", GAMES)
def test_an_archived_campaign_offers_nothing_to_play(people, server, game):
    stage = Stage(people, server, game)
    hero = stage.character("Hero", items=[SWORD])
    stage.do("add_foes", name="Rat")
    page = stage.open("gm")
    controls = page.locator("[hx-post*='/actions/']:visible, [hx-get*='/actions/']:visible, [href$='/new/']:visible")
    expect(controls).not_to_have_count(0)
    stage.do("archive_campaign")
    expect(controls).to_have_count(0)
    page.goto(hero["url"])
    expect(page.locator("#campaign-archived")).to_be_visible()
    expect(controls).to_have_count(0)
