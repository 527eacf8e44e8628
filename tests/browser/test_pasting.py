import pytest
from playwright.sync_api import expect

from tests.browser.stage import Stage, dialog
from tests.browser.test_effort import count_taps
from tests.sheets.pasting.posts import POSTS


@pytest.mark.parametrize(("game", "items"), [("rogues", 5), ("fateclock", 2)])
def test_pasting_a_hero_is_three_taps(people, server, game, items):
    stage = Stage(people, server, game)
    page = people.open(stage.names["player"], phone=True)
    page.goto(f"{stage.url}characters/new/")
    taps = count_taps(page)
    page.get_by_label("Your sheet").tap()
    page.keyboard.insert_text(POSTS[game])
    page.get_by_role("button", name="Read the sheet").tap()
    expect(page.locator("#paste-unread li")).to_have_text(["Ищет пропавшего брата."])
    with page.expect_response("**/preview"):
        dialog(page).locator("[name=name]").fill("Renamed")
    expect(page.locator("#paste-unread")).to_be_visible()
    dialog(page).get_by_role("button", name="Create").tap()
    page.wait_for_url(lambda url: "/new/" not in url)
    (hero,) = [each for each in stage.api(f"campaigns/{stage.id}")["characters"] if each["name"] == "Renamed"]
    assert (len(taps), len(hero["items"]), hero["notes"]) == (3, items, "Ищет пропавшего брата.")
    assert hero["hp"] < hero["hp_max"]
