"""Back shows a page as it is now, and not as it was when it was first opened."""

from playwright.sync_api import expect

from tests.browser.stage import press


def revisit(stage, by, url):
    """A browser's first page sets a cookie, and for that alone is never taken from the cache."""
    page = stage.people.open(stage.names[by])
    page.goto(f"{stage.url}rules/")
    page.goto(url)
    return page


def test_a_sheet_needs_no_live_update_to_show_what_was_changed_on_it(stage):
    hero = stage.character("Hero", hp_max=8)
    page = revisit(stage, "player", hero["url"])
    page.locator("textarea[name=notes]").fill("Owes the miller")
    with page.expect_response("**/actions/edit"):
        page.keyboard.press("Tab")
    page.goto("/")

    assert "Owes the miller" in page.go_back().text()


def test_the_home_page_no_longer_asks_for_a_check_that_was_rolled(stage):
    hero = stage.character("Hero")
    stage.do("request", targets=[hero["id"]], ability="wisdom")
    page = revisit(stage, "player", "/")
    asking = page.get_by_role("link", name="a check to roll")
    asking.click()
    press(page, "Roll: Hero")
    expect(page.locator("#result .die")).to_be_visible()

    page.go_back()

    expect(page.get_by_text("The old mill")).to_be_visible()
    expect(asking).to_have_count(0)


def test_a_page_opens_where_it_was_left(stage):
    page = stage.open("player", stage.character("Hero"), phone=True)
    notes = page.locator("textarea[name=notes]")
    expect(notes).not_to_be_in_viewport()
    notes.scroll_into_view_if_needed()
    page.goto("/")

    page.go_back()

    expect(notes).to_be_in_viewport()
