"""The main job, end to end: two people who have never been here play, and nothing is lost."""

import re

from playwright.sync_api import expect

from tests.browser.stage import confirm, dialog, log, press

PASSWORD = "ёжик в тумане"


def sign_up(page, name):
    page.get_by_label("Имя").fill(name)
    page.get_by_label("Пароль", exact=True).fill(PASSWORD)
    page.get_by_label("Пароль ещё раз").fill(PASSWORD)
    press(page, "Зарегистрироваться")


def attack_until_dead(page):
    """The server's dice may miss, and three 1s break the weapon: fists don't."""
    for _try in range(200):
        page.locator("#unarmed").click()
        with page.expect_response(re.compile("/actions/attack$")) as answer:
            dialog(page).get_by_role("button", name="Крыса").click()
        if "смерть" in answer.value.text():
            return
        page.keyboard.press("Escape")
    raise AssertionError("The rat outlived 200 attacks.")


def test_a_gm_and_a_player_play_from_sign_up_to_experience(people, server):
    people.allow("WebSocket|ERR_CONNECTION")
    gm, player = people.open(locale="ru-RU"), people.open(locale="ru-RU", phone=True)
    gm.goto("/accounts/signup/")
    sign_up(gm, "Мастер вечера")
    gm.get_by_role("link", name="Новая кампания").click()
    gm.get_by_label("Название кампании").fill("Старая мельница")
    gm.get_by_label("Негодяи и гримуар").check()
    press(gm, "Начать кампанию")

    player.goto(gm.get_by_role("textbox", name="Ссылка-приглашение").input_value())
    sign_up(player, "Игрок вечера")
    press(player, "Сесть за стол и создать персонажа")
    press(player, "Заполнить вручную")
    dialog(player).get_by_label("Имя").fill("Ёжик")
    dialog(player).get_by_label("Сила").fill("10")
    press(dialog(player), "Создать")
    player.get_by_role("button", name=re.compile("^Сила")).click()
    expect(player.locator("#result")).to_contain_text("Ёжик: проверка")
    expect(log(gm)).to_contain_text("Ёжик: проверка")

    gm.locator("#add-foes").click()
    dialog(gm).get_by_label("Имя").fill("Крыса")
    confirm(gm, "Добавить")
    expect(gm.locator("#foes")).to_contain_text("Крыса")
    player.keyboard.press("Escape")
    attack_until_dead(player)
    expect(gm.locator("#foes")).to_contain_text("смерть")

    press(gm, "Выдать опыт")
    confirm(gm, "+100")
    expect(player.locator("#identity")).to_contain_text("100/1000")

    server.restart()
    for page in (gm, player):
        page.reload()
        expect(log(page).locator(".entry").first).to_contain_text("Опыт +100 → Ёжик")
        expect(log(page).locator(".entry").nth(1)).to_contain_text(
            re.compile("Ёжик: атака.*→ Крыса.*смерть", re.DOTALL)
        )
        expect(log(page)).to_contain_text("Ёжик: проверка")
