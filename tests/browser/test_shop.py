from playwright.sync_api import expect


def test_the_shop_is_searched_as_one_types_and_stays_open_for_more(people):
    people.allow("409")
    page = people.open("Покупатель", phone=True, locale="ru-RU")
    page.goto("/")
    page.locator('form[action*="sample/rogues"] button').click()
    page.get_by_role("link", name="Зяблик").first.click()
    page.get_by_role("button", name="Лавка").click()
    shop = page.get_by_role("dialog")
    wares = shop.locator("#shop-wares button")

    shop.get_by_label("Найти товар").press_sequentially("ВЕРЕВ")
    expect(wares).to_have_count(1)
    shop.get_by_label("Сколько").fill("2")
    expect(wares).to_contain_text("2 сер.")
    wares.click()
    expect(shop).to_contain_text("11 зол. 8 сер.")
    expect(shop.get_by_label("Найти товар")).to_have_value("ВЕРЕВ")

    shop.get_by_label("Найти товар").fill("full plate")
    shop.get_by_role("button", name="Полные латы").click()
    expect(page.get_by_role("alert")).to_contain_text("Не хватает денег")
