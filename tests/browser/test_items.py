from playwright.sync_api import expect

from tests.browser.stage import SWORD, Stage


def open_sheet(people):
    page = people.open("Писарь", phone=True, locale="ru-RU")
    page.goto("/")
    page.locator('form[action*="sample/rogues"] button').click()
    page.get_by_role("link", name="Зяблик").first.click()
    return page


def test_a_wares_name_brings_its_numbers_and_leaves_the_players_own(people):
    page = open_sheet(people)
    page.get_by_title("Новая вещь").click()
    dialog = page.get_by_role("dialog")
    name, slots, price = (dialog.locator(f"[name={field}]") for field in ("name", "slots", "price"))
    price.fill("77")
    name.fill("стрелы ")
    expect(dialog.locator("[name=quantity]")).to_have_value("20")
    name.fill("лук")
    expect(dialog.locator("[name=quantity]")).to_have_value("1")
    expect(slots).to_have_value("2")
    expect(dialog.locator("[name=ammunition]")).to_have_value("Стрелы")
    name.fill("луковица")
    expect(slots).to_have_value("1")
    expect(dialog.locator("[name=damage]")).to_have_count(0)
    name.fill("МЕЧ")
    expect(dialog.locator("[name=damage]")).to_have_value("d8")
    expect(price).to_have_value("77")
    slots.fill("0")
    dialog.get_by_role("button", name="Добавить").click()
    line = page.locator("#pack li", has_text="МЕЧ")
    expect(line).to_contain_text("d8")
    expect(line.locator(".slot-numbers")).to_have_text("·")


def test_a_double_tap_stows_a_weapon_and_does_not_draw_it_again(people, server):
    stage = Stage(people, server)
    page = stage.open("player", stage.character("Hero", items=[SWORD]), phone=True)
    page.locator("summary", has_text="Sword").tap()
    page.get_by_role("button", name="Put away").tap()
    draw = page.get_by_role("button", name="Draw")

    draw.evaluate("button => button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 }))")

    expect(page.locator(".htmx-request")).to_have_count(0)
    assert len(stage.events("edit_item")) == 1
