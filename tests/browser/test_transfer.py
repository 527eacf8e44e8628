from playwright.sync_api import expect

from tests.transfer.helpers import FILES


def test_a_gm_imports_a_campaign_moves_a_hero_and_deletes_it(people, tmp_path):
    page = people.open("Архивариус", phone=True)
    whole = FILES / "fateclock-campaign-v1.json"
    (cut := tmp_path / "cut.json").write_bytes(whole.read_bytes()[:5000])
    page.goto("/")
    page.get_by_role("link", name="From a file").click()

    page.get_by_label("Campaign file").set_input_files(cut)
    page.get_by_role("button", name="Import the campaign").click()
    expect(page.get_by_role("alert")).to_contain_text("cut short", timeout=30_000)
    page.get_by_label("Campaign file").set_input_files(whole)
    page.get_by_role("button", name="Import the campaign").click()
    page.wait_for_url("**/settings/?imported")
    settings = page.url

    page.get_by_role("link", name="Ёжик").click()
    page.locator("#keeping > summary").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a file").click()
    assert download.value.suggested_filename.startswith("Ёжик Д'Арк ★")
    page.goto(settings.replace("settings/?imported", "characters/new/"))
    page.get_by_label("Choose a file").set_input_files(download.value.path())
    expect(page.locator("#entries")).to_contain_text("a character brought from a file", timeout=30_000)

    page.goto(settings)
    page.get_by_role("link", name="Delete the campaign").click()
    page.get_by_label("Type the campaign's name").fill("туман над рекой")
    page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_role("status")).to_contain_text("is deleted", timeout=30_000)
