"""Open pages follow the game, and never at the cost of what somebody is typing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.stage import confirm, dialog, log, press


@pytest.fixture
def hero(stage):
    return stage.character("Hero", hp_max=8, items=[{"name": "Torch"}, {"name": "Rope"}])


def field(page, name):
    return page.locator(f"[data-edit][name={name}]")


def saving(page):
    return page.expect_response(re.compile("/actions/edit$"))


def test_notes_being_typed_and_damage_dealt_meanwhile_both_stand(stage, hero):
    page = stage.open("player", hero)
    field(page, "notes").press_sequentially("Owes the innkeeper")
    page.keyboard.press("Home")
    stage.do("damage", target=hero["id"], amount=4)
    stage.do("award_xp", targets=[hero["id"]], amount=1000)  # a notice appears above the field
    expect(page.locator("#level-due")).to_be_visible()
    expect(field(page, "hp")).to_have_value("4")
    page.keyboard.type("! ")
    with saving(page):
        page.keyboard.press("Tab")
    assert (stage.sheet(hero)["hp"], stage.sheet(hero)["notes"]) == (4, "! Owes the innkeeper")


def test_a_dialog_and_the_dice_box_keep_text_and_focus_while_others_roll(stage, hero):
    page = stage.open("player", hero)
    page.get_by_label("Dice formula").fill("2d6 half typed")
    press(page, "Roll with options: Wisdom")
    dialog(page).get_by_label("Reason").fill("listening")
    with page.expect_response(re.compile("/preview$")):
        dialog(page).get_by_label("Modifier").press_sequentially("2")
    stage.do("roll", formula="d6 the weather")
    expect(log(page)).to_contain_text("the weather")
    expect(dialog(page)).to_contain_text("35%")
    expect(dialog(page).get_by_label("Reason")).to_have_value("listening")
    expect(dialog(page).get_by_label("Modifier")).to_be_focused()
    expect(page.get_by_label("Dice formula")).to_have_value("2d6 half typed")


@pytest.mark.parametrize(("choice", "kept"), [("Keep mine", "mine"), ("Keep theirs", "theirs")])
def test_two_edits_of_one_field_are_both_shown_and_the_user_picks(people, stage, hero, choice, kept):
    people.allow("status of 409")
    page = stage.open("player", hero)
    field(page, "notes").fill("mine")
    stage.do("edit", actor=hero["id"], notes="theirs", gold=3)
    expect(field(page, "gold")).to_have_value("3")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("theirs.*mine"))
    expect(field(page, "notes")).to_have_value("mine")
    press(page, choice)
    expect(page.locator("#result")).to_be_hidden()
    expect(field(page, "notes")).to_have_value(kept)
    expect(field(page, "notes")).not_to_have_attribute("aria-invalid", "true")
    assert stage.sheet(hero)["notes"] == kept


def lose_the_answer(route):
    route.fetch()
    route.abort()


def save_with_no_answer(people, page, name, text):
    people.allow("ERR_FAILED|htmx:sendError|htmx:afterRequest|status of 409")
    page.route("**/actions/edit", lose_the_answer, times=1)
    field(page, name).fill(text)
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("No answer")


@pytest.mark.parametrize(("name", "first", "second"), [("notes", "Owes", "Paid"), ("hp", "-3", "2")])
def test_a_save_whose_answer_was_lost_is_no_conflict_with_the_next(people, stage, hero, name, first, second):
    page = stage.open("player", hero)
    save_with_no_answer(people, page, name, first)
    field(page, name).fill(second)
    with page.expect_response(lambda answer: answer.url.endswith("/actions/edit") and answer.ok):
        page.keyboard.press("Tab")
    expect(page.locator("#result")).to_be_hidden()
    assert str(stage.sheet(hero)[name]) == second


def test_after_a_lost_answer_another_s_change_is_still_a_conflict(people, stage, hero):
    page = stage.open("player", hero)
    save_with_no_answer(people, page, "notes", "Owes")
    stage.do("edit", actor=hero["id"], notes="theirs")
    field(page, "notes").fill("mine")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("theirs.*mine"))
    assert stage.sheet(hero)["notes"] == "theirs"


def test_typing_the_old_number_back_after_a_lost_answer_shows_what_was_saved(people, stage, hero):
    page = stage.open("player", hero)
    save_with_no_answer(people, page, "hp", "5")
    expect(log(page)).to_contain_text("8 → 5")
    field(page, "hp").fill("8")
    page.keyboard.press("Tab")
    expect(field(page, "hp")).to_have_value("5")


@pytest.mark.parametrize(("typed", "message"), [("99", "above the maximum of 8"), ("", "required")])
def test_an_impossible_number_is_refused_at_its_field_and_kept(people, stage, hero, typed, message):
    people.allow("status of 400")
    page = stage.open("player", hero)
    field(page, "hp").fill(typed)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(field(page, "hp")).to_have_value(typed)
    assert stage.sheet(hero)["hp"] == 8
    with saving(page):
        field(page, "hp").fill("5")
        page.keyboard.press("Enter")
    expect(field(page, "hp")).not_to_have_attribute("aria-invalid", "true")
    assert stage.sheet(hero)["hp"] == 5


@pytest.mark.parametrize("way", ["close", "tap"])
def test_a_refused_number_gives_way_to_the_real_one_with_its_message(people, stage, hero, way):
    people.allow("status of 400")
    page = stage.open("player", hero)
    field(page, "hp").fill("99")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("above the maximum")
    stage.do("edit", actor=hero["id"], hp=3, gold=7)
    expect(field(page, "gold")).to_have_value("7")
    expect(field(page, "hp")).to_have_value("99")
    if way == "close":
        page.locator("#result [data-dismiss]").click()
    else:
        field(page, "notes").click()
    expect(field(page, "hp")).to_have_value("3")
    expect(field(page, "hp")).not_to_have_attribute("aria-invalid", "true")


def test_a_refusal_that_was_pushed_aside_comes_back_before_its_number_goes(people, stage, hero):
    people.allow("status of 400")
    page = stage.open("player", hero)
    for name, typed, message in [("hp", "99", "above the maximum"), ("gold", "x", "Gold")]:
        field(page, name).fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(re.compile(message, re.IGNORECASE))
    press(page.locator("#result"), "Close")
    expect(field(page, "gold")).to_have_value("0")
    expect(page.get_by_role("alert")).to_contain_text("above the maximum")
    expect(field(page, "hp")).to_have_value("99")
    press(page.locator("#result"), "Close")
    expect(field(page, "hp")).to_have_value("8")
    expect(page.locator("#result")).to_be_hidden()


def test_a_number_corrected_before_its_refusal_came_is_saved(people, stage, hero):
    people.allow("status of 400")
    page, held = stage.open("player", hero), []
    page.route("**/actions/edit", lambda route: held.append(route))  # noqa: PLW0108 - Playwright takes no built-in
    with page.expect_request("**/actions/edit"):
        field(page, "hp").fill("55")
        page.keyboard.press("Enter")
    field(page, "hp").fill("5")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("above the maximum")
    page.unroute("**/actions/edit")
    with saving(page):
        field(page, "notes").click()
    assert stage.sheet(hero)["hp"] == 5


def test_a_double_click_is_one_roll_and_two_deliberate_clicks_are_two(stage, hero):
    page = stage.open("player", hero)
    strength = page.get_by_role("button", name=re.compile("^Strength"))
    # Timed inside the page, so that a busy machine can't stretch the gap.
    strength.evaluate("button => { button.click(); setTimeout(() => button.click(), 150); }")
    expect(page.locator("#result .die")).to_be_visible()
    page.wait_for_timeout(1500)
    assert len(stage.events("check")) == 1
    strength.click()
    expect(log(page).locator(".topic-rolls")).to_have_count(2)


def test_a_roll_whose_answer_was_lost_counts_once_when_tried_again(people, stage, hero):
    people.allow("ERR_FAILED|htmx:sendError|htmx:afterRequest")
    page = stage.open("player", hero)
    page.route("**/actions/check", lose_the_answer, times=1)
    strength = page.get_by_role("button", name=re.compile("^Strength"))
    strength.click()
    expect(page.get_by_role("alert")).to_contain_text("will not count twice")
    page.wait_for_timeout(700)
    strength.click()
    expect(page.locator("#result .die")).to_be_visible()
    assert len(stage.events("check")) == 1


def test_a_button_keeps_the_focus_through_a_redraw_while_its_answer_is_awaited(stage, hero):
    page = stage.open("player", hero)
    page.route("**/actions/check", lambda _unanswered: None)
    strength = page.get_by_role("button", name=re.compile("^Strength"))
    strength.press("Enter")
    stage.do("damage", target=hero["id"], amount=3)
    expect(field(page, "hp")).to_have_value("5")
    expect(strength).to_be_focused()


def test_no_answer_is_told_even_if_the_control_has_gone_meanwhile(people, stage, hero):
    people.allow("ERR_FAILED|htmx:sendError|htmx:afterRequest")
    stage.do("request", targets=[hero["id"]], ability="wisdom")
    page = stage.open("player", hero)
    roll = page.get_by_role("button", name="Roll: Hero", exact=True)
    sent = []
    page.route("**/actions/*", lambda route: sent.append(route))  # noqa: PLW0108 - no built-ins here
    roll.click()
    stage.do("undo", event=stage.events("request")[0]["number"])
    expect(roll).to_have_count(0)
    sent[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("No answer")


@pytest.mark.parametrize("missed", [2, 40])
def test_a_page_that_was_offline_says_so_and_catches_up(people, stage, hero, missed):
    people.allow("WebSocket|ERR_INTERNET_DISCONNECTED")
    page = stage.open("player", hero)
    page.context.set_offline(True)
    expect(page.get_by_text("No connection")).to_be_visible()
    stage.do("damage", target=hero["id"], amount=3)
    for number in range(missed):
        stage.do("roll", formula=f"d6 missed {number}")
    page.context.set_offline(False)
    expect(field(page, "hp")).to_have_value("5")
    expect(log(page).locator(".entry").first).to_contain_text(f"missed {missed - 1}")
    expect(page.get_by_text("No connection")).to_be_hidden()


def test_acting_on_what_was_just_removed_gives_a_message_and_the_fresh_sheet(people, stage, hero):
    people.allow("status of 404")
    page = stage.open("player", hero)
    page.get_by_text("Torch", exact=True).first.click()
    press(page.locator("#pack"), "Give", exact=False)
    to_stash = dialog(page).get_by_role("button", name="Party stash")
    expect(to_stash).to_be_visible()
    stage.do("remove_item", actor=hero["id"], item=hero["items"][0]["id"])
    to_stash.click()
    expect(page.get_by_role("alert")).to_contain_text("not on the sheet any more")
    expect(page.locator("#pack")).not_to_contain_text("Torch")


def test_the_gm_is_offered_to_force_a_limit(people, stage, hero):
    people.allow("status of 409")
    page = stage.open("gm", hero)
    press(page, "A new item")
    dialog(page).get_by_label("Name").fill("Anvil")
    dialog(page).get_by_label("Slots").fill("20")
    press(dialog(page), "Add")
    expect(dialog(page).get_by_label("Name")).to_have_value("Anvil")
    confirm(page, "Do it anyway")
    expect(page.locator("#pack")).to_contain_text("overloaded")


def test_older_entries_load_on_scrolling_and_filters_find_them(stage, hero):
    for number in range(60):
        stage.do("roll", formula=f"d6 {'ДВЕРЬ' if number == 3 else 'step'}")
    page = stage.open("player")
    expect(log(page).locator(".entry")).to_have_count(25)
    log(page).locator(".entry").last.scroll_into_view_if_needed()
    log(page).hover()
    page.mouse.wheel(0, 200)
    expect(log(page).locator(".entry")).to_have_count(50)
    press(page, "Find")
    page.get_by_label("Search the log").fill("дверь")
    expect(log(page).locator(".entry")).to_have_count(1)
    page.get_by_label("Search the log").fill("")
    page.locator("#filters").get_by_label("Character").select_option("Hero")
    expect(log(page).locator(".entry")).to_have_text([re.compile("Hero: a new character")])


def test_what_is_new_is_counted_at_home_and_marked_until_it_is_seen(stage):
    stage.do("roll", formula="d6")
    stage.do("roll", formula="d6")
    page = stage.people.open(stage.names["player"])
    page.goto("/")
    with page.expect_response(re.compile("/seen/")):
        page.get_by_text("2 new entries").click()
        expect(log(page).locator(".unread")).to_have_count(2)
    page.goto("/")
    expect(page.locator(".badge")).to_have_count(0)


def test_times_are_in_the_readers_zone(stage):
    moment = stage.do("roll", formula="d6")["time"]
    page = stage.open("player", locale="ru-RU", timezone_id="Asia/Vladivostok")
    expect(log(page).locator("time").first).to_contain_text(f"{(int(moment[11:13]) + 10) % 24:02}{moment[13:16]}")


def test_a_removed_player_is_taken_off_the_page(people, stage):
    people.allow("status of 404|WebSocket")
    page = stage.open("player")
    gm = stage.open("gm")
    gm.goto(f"{stage.url}settings/")
    press(gm, "Remove", exact=False)
    press(dialog(gm), "Remove")
    expect(page.get_by_role("heading", name="My campaigns")).to_be_visible()
