"""The library's page on a phone."""

from playwright.sync_api import expect

from tests.browser.stage import Stage, confirm, dialog, press


def test_an_item_is_made_in_the_library_and_given_in_two_taps(people, server):
    stage = Stage(people, server)
    hero = stage.character("Mage")
    page = stage.open("gm", {"url": f"{stage.url}library/items/"}, phone=True)
    press(page, "Add to the library: Items")
    dialog(page).get_by_label("Name").fill("Moon key")
    confirm(page, "Add")
    press(page.locator("#library"), "Give: Moon key")
    confirm(page, "Mage")
    assert [item["name"] for item in stage.sheet(hero)["items"]] == ["Moon key"]
    page.get_by_role("searchbox").fill("sun")
    expect(page.locator("#library")).to_contain_text("Nothing here has that name")
