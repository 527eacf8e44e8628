from playwright.sync_api import expect

from tests.browser.stage import Stage, confirm, dialog, log, press, tab


def test_the_box_shows_its_reading_and_forgets_what_was_rolled(people, server):
    gm = Stage(people, server).open("gm")
    box, field, reading = gm.locator("#dice-box"), gm.get_by_label("Dice formula"), gm.locator("#dice-reading")

    field.fill("d20 traitor +3")
    expect(reading).to_have_text("Will roll 1d20+3, for “traitor”")
    press(box, "Roll with options")
    dialog(gm).get_by_label("In secret").check()
    confirm(gm, "Roll")
    expect(log(gm).locator(".secret")).to_contain_text("traitor")
    expect(field).to_have_value("")
    expect(reading).to_be_empty()

    field.fill("d6 weather")
    field.press("Enter")
    expect(log(gm).locator(".entry").first).to_contain_text("weather")
    expect(log(gm).locator(".entry.secret")).to_have_count(1)
    expect(field).to_have_value("")

    gm.keyboard.press("Escape")
    press(box, "Roll with options")
    expect(dialog(gm).get_by_label("In secret")).not_to_be_checked()


def test_on_a_phone_the_reading_is_not_left_under_the_dock(people, server):
    gm = Stage(people, server).open("gm", phone=True)
    tab(gm, "Log")
    field, reading = gm.get_by_label("Dice formula"), gm.locator("#dice-reading")
    field.evaluate("field => field.scrollIntoView({ block: 'end' })")
    field.fill("4d6 drop lowest")
    expect(reading).to_contain_text("4d6kh3")
    assert reading.evaluate("line => document.elementFromPoint(50, line.getBoundingClientRect().bottom - 3) === line")
