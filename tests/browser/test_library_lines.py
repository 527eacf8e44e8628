"""The library's list as it is redrawn after an action."""

from playwright.sync_api import expect

from tests.browser.stage import Stage, confirm, dialog, press


def test_an_entry_stays_open_while_it_is_shared_and_taken_back(people, server):
    stage = Stage(people, server)
    page = stage.open("gm", {"url": f"{stage.url}library/items/"}, phone=True)
    press(page, "Add to the library: Items")
    dialog(page).get_by_label("Name").fill("Moon key")
    confirm(page, "Add")
    library = page.locator("#library")
    library.get_by_text("Moon key").click()
    switch, mark = library.get_by_role("switch", name="Offered to players: Moon key"), library.locator("summary .tag")
    switch.click()
    expect(switch).to_be_checked()
    expect(mark).to_have_text("offered to players")
    switch.click()
    expect(switch).not_to_be_checked()
    expect(mark).to_have_count(0)
