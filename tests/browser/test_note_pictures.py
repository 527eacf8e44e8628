from playwright.sync_api import expect

from tests.browser.stage import Stage, tab
from tests.pictures import picture

WIDE_TABLE = "| Наименование " * 8 + "|\n" + "|-" * 8 + "|\n" + ("| 12 " * 8 + "|\n") * 30


def test_a_note_takes_a_picture_and_a_long_wide_table_stays_in_its_box(server, people):
    people.allow("status of 400")
    page = Stage(people, server, "rogues").open("player", phone=True)
    page.set_viewport_size({"width": 320, "height": 640})

    def send(data):
        page.get_by_label("Picture").set_input_files({"name": "я.png", "mimeType": "image/png", "buffer": data})
        page.get_by_role("button", name="Write it down").tap()

    tab(page, "Log")
    page.get_by_role("button", name="Note", exact=True).tap()
    page.locator("#dialog textarea").fill(WIDE_TABLE)
    send(b"not a picture")
    expect(page.locator("#dialog .error")).to_contain_text("not a picture")
    send(picture())
    expect(page.locator("#dialog")).to_be_hidden()

    note = page.locator("#entries .entry").first
    note.locator("img").scroll_into_view_if_needed()
    expect(note.locator("img")).not_to_have_js_property("naturalWidth", 0)
    assert note.locator(".scrolls").evaluate("box => box.scrollWidth > box.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    folded = note.bounding_box()["height"]
    note.get_by_label("Read it all").tap()
    assert note.bounding_box()["height"] > folded + 300
