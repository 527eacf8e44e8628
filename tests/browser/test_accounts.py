import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PASSWORD = "ёжик в тумане"


def test_from_sign_up_to_a_token_and_back_in(people, server):
    page = people.open(phone=True, locale="ru-RU")
    page.goto("/")
    page.get_by_role("link", name="Я здесь впервые").click()
    page.get_by_label("Имя").fill("Ёжик в Тумане")
    page.get_by_label("Пароль", exact=True).fill(PASSWORD)
    page.get_by_label("Пароль ещё раз").fill(PASSWORD)
    page.get_by_role("button", name="Зарегистрироваться").click()
    page.wait_for_url("/")

    page.goto("/accounts/profile/")
    page.get_by_label("Для чего токен").fill("Бот форума")
    page.get_by_role("button", name="Создать токен").click()
    bearer = {"Authorization": f"Bearer {page.locator('#secret').input_value()}"}
    assert server.visitor().get("/api/v1/campaigns", bearer).status == 200
    page.get_by_role("button", name="Отозвать").click()
    expect(page.get_by_text("Токен больше не действует")).to_be_visible()
    assert server.visitor().get("/api/v1/campaigns", bearer).status == 401

    page.get_by_role("main").get_by_role("button", name="Выйти").click()
    page.get_by_label("Имя").fill("ежик в тумане")
    page.get_by_label("Пароль").fill(PASSWORD)
    page.get_by_role("button", name="Войти").click()
    page.wait_for_url("/")


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize(
    ("name", "paths"),
    [
        (None, ["/accounts/login/", "/accounts/signup/", "/nothing/"]),
        ("Я" * 100, ["/accounts/profile/", "/accounts/password/"]),
    ],
    ids=["signed out", "signed in"],
)
def test_account_pages_are_accessible_and_fit_a_small_phone(people, name, paths, dark):
    people.allow("404.*/nothing/")
    page = people.open(name, locale="ru-RU", dark=dark, viewport={"width": 320, "height": 568})
    for path in paths:
        page.goto(path)
        report = Axe().run(page)
        assert report.violations_count == 0, report.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
