from playwright.sync_api import expect

from tests.browser.stage import Stage
from tests.pictures import picture


def test_a_portrait_is_uploaded_from_a_phone_and_removed(server, people, tmp_path_factory):
    people.allow("status of 400")
    stage = Stage(people, server, "fateclock")
    page = stage.open("player", stage.character("Ёжик"), phone=True)

    def choose(data):
        # Playwright is slow to hand over megabytes that are not on disk.
        file = tmp_path_factory.mktemp("photos") / "я.jpg"
        file.write_bytes(data)
        page.get_by_label("Choose a picture").set_input_files(file)

    page.get_by_role("button", name="Portrait").tap()
    choose(bytes(26 * 1024 * 1024))
    expect(page.get_by_role("alert")).to_contain_text("25 MB")
    choose(b"not a picture")
    expect(page.locator("#dialog .error")).to_contain_text("not a picture")
    choose(picture().ljust(3 * 1024 * 1024))
    expect(page.locator("#dialog")).to_be_hidden()
    expect(page.locator("#identity img")).to_have_js_property("naturalWidth", 320)

    page.get_by_role("button", name="Portrait").tap()
    page.get_by_role("button", name="Remove the portrait").tap()
    expect(page.locator("#identity .portrait")).to_have_text("Ё")
