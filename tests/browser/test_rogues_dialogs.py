"""The dialogs that change as they are filled in, on a phone, in Russian."""

import pytest
from playwright.sync_api import expect

ITEMS = [{"name": "Корона", "price": 3500}, {"name": "Гроза", "kind": "grimoire", "spell_level": 2}]


@pytest.fixture
def sheet(people, server):
    gm = server.visitor("Чернокнижник")
    campaign = gm.api("campaigns", {"name": "Башня", "game": "rogues"}).json
    hero = {"name": "Ёжик", "gold": 120, "xp": 996, "items": ITEMS}
    page = people.open("Чернокнижник", phone=True, locale="ru-RU")
    page.goto(gm.api(f"campaigns/{campaign['id']}/characters", hero).json["url"])
    return page


def test_a_crown_is_absorbed_after_a_preview_and_buys_a_level(sheet):
    dialog = sheet.get_by_role("dialog")
    sheet.get_by_role("button", name="Поглотить").click()
    dialog.get_by_label("Корона").check()
    dialog.get_by_label("Золотые").fill("9")
    expect(dialog).to_contain_text("+4 ОО. Исчезнет: Корона, 5 зол.")
    dialog.get_by_role("button", name="Поглотить безвозвратно").click()

    sheet.get_by_role("button", name="Повысить уровень").click()
    for ability in ("Сила", "Мудрость", "Харизма"):
        dialog.get_by_label(ability).check()
    expect(dialog.get_by_role("button", name="Бросить на ОХ")).to_be_in_viewport(ratio=1)
    dialog.get_by_role("button", name="Бросить на ОХ").click()
    expect(sheet.locator("#result")).to_contain_text("Ёжик: уровень 2")


def test_a_spell_above_ones_level_shows_its_prices_and_takes_the_chosen_one(sheet):
    sheet.get_by_role("button", name="Гроза").click()
    dialog = sheet.get_by_role("dialog")
    expect(dialog.get_by_role("button", name="Заплатить ОХ")).to_contain_text("−2 ОХ")
    expect(dialog.get_by_role("button", name="Заплатить Интеллектом")).to_contain_text("меньше цены")
    dialog.get_by_role("button", name="Заплатить золотом").click()
    expect(sheet.locator("#result")).to_contain_text("золотые 120 → 20")
    expect(sheet.get_by_role("textbox", name="Золотые")).to_have_value("20")
    expect(sheet.locator("#result")).to_contain_text("Ёжик: заклинание «Гроза»")
    expect(sheet.locator("#effects")).to_have_count(0)


def test_the_narrowest_phone_keeps_the_vitals_and_each_ability_name_on_one_line(sheet):
    sheet.set_viewport_size({"width": 320, "height": 568})
    assert sheet.locator("#vitals").bounding_box()["height"] < 60
    assert len({name.bounding_box()["height"] for name in sheet.locator(".tile-name").all()}) == 1
