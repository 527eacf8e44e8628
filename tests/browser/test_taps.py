import pytest
from playwright.sync_api import expect

from tests.browser.stage import Stage, dialog, log, press
from tests.browser.thumb import slow_down, tap


@pytest.fixture
def hero(stage):
    return stage.character("Hero", by="gm", hp=10, hp_max=20, gold=20)


def settled(page):
    expect(page.locator("[data-stand-in], [data-held], .htmx-request")).to_have_count(0)


@pytest.mark.parametrize("delay", [0, 800])
def test_every_tap_on_a_counter_counts_and_shows_at_once(stage, hero, delay):
    page = stage.open("gm", hero, phone=True)
    slow_down(page, delay)

    tap(page.get_by_role("button", name="HP −1"), 6)
    tap(page.get_by_role("button", name="HP +1"), 2)

    assert page.locator("#panel [name=hp]").input_value() == "6"
    settled(page)
    expect(page.locator("#panel [name=hp]")).to_have_value("6")
    assert (stage.sheet(hero)["hp"], len(stage.events("damage")), len(stage.events("heal"))) == (6, 6, 2)


def test_a_tap_with_no_answer_goes_back(stage, hero, people):
    people.allow("ERR_FAILED|htmx:")
    page = stage.open("gm", hero, phone=True)
    page.route("**/actions/damage", lambda route: route.abort())

    tap(page.get_by_role("button", name="HP −1"))

    expect(page.get_by_role("alert")).to_contain_text("No answer")
    expect(page.locator("#panel [name=hp]")).to_have_value("10")


def test_each_tap_buys_and_the_count_returns_to_one(stage, hero):
    page = stage.open("gm", hero, phone=True)
    press(page, "Shop")
    dialog(page).get_by_label("How many").fill("3")
    slow_down(page, 800)

    tap(page.locator("#ware-torch"), 3)

    expect(dialog(page).get_by_label("How many")).to_have_value("1")
    settled(page)
    expect(page.locator("#held-torch")).to_have_text("5")
    assert len(stage.events("buy")) == 3


def test_a_double_tap_on_an_award_gives_one(people, server):
    stage = Stage(people, server, "fateclock")
    stage.character("Hero")
    page = stage.open("gm", phone=True)
    page.locator("[hx-get*=award_xp]:visible").first.click()
    dialog(page).get_by_label("Amount").fill("3")
    slow_down(page, 800)

    tap(dialog(page).get_by_role("button", name="+10", exact=True), 2)

    expect(dialog(page)).to_be_hidden()
    settled(page)
    assert len(stage.events("award_xp")) == 1


@pytest.mark.parametrize(
    ("name", "typed", "shown", "value"),
    [("hp", "-3", "10 − 3 = 7", 7), ("gold", "+5", "20 + 5 = 25", 25), ("hp", "=-3", "10 → -3", -3)],
)
def test_a_signed_number_in_place_is_a_change(stage, hero, name, typed, shown, value):
    page = stage.open("gm", hero, phone=True)
    field = page.locator(f"#panel [name={name}]")

    field.tap()
    page.keyboard.type(typed)
    expect(page.locator("#result")).to_contain_text(shown)
    field.press("Enter")

    expect(field).to_have_value(str(value))
    field.blur()
    settled(page)
    assert stage.sheet(hero)[name] == value


def test_a_change_applies_to_what_the_server_has_by_then(stage, hero):
    page = stage.open("gm", hero)
    field = page.locator("#panel [name=hp]")
    field.fill("-3")
    stage.do("edit", actor=hero["id"], hp=15)
    field.press("Enter")

    expect(field).to_have_value("12")


def open_note(page):
    page.locator("[hx-get*='actions/note']:visible").first.click()
    return dialog(page).locator("textarea")


@pytest.mark.parametrize("leave", ["escape", "back", "reload"])
def test_a_dialog_keeps_its_text_until_it_is_played(stage, leave):
    page = stage.people.open(stage.names["gm"])
    page.goto("/")
    page.goto(stage.url)
    open_note(page).fill("A long tale")

    {"escape": lambda: page.keyboard.press("Escape"), "back": page.go_back, "reload": page.reload}[leave]()

    expect(dialog(page)).to_be_hidden()
    assert page.url.endswith(stage.url)
    expect(open_note(page)).to_have_value("A long tale")
    dialog(page).locator("button.primary").click()
    expect(log(page)).to_contain_text("A long tale")
    expect(open_note(page)).to_have_value("")
    press(dialog(page), "Close")
    while page.evaluate("history.state"):
        page.wait_for_timeout(50)
    page.go_back()
    expect(page).to_have_url("/")


def test_text_outlasts_an_ended_sign_in_and_is_its_authors_alone(stage):
    page, other = stage.open("gm"), stage.open("player")
    own = page.context.cookies()
    # A preview sent after the sign-in has ended would leave the page before the button is pressed.
    with page.expect_response("**/preview"):
        open_note(page).fill("A long tale")
    page.context.clear_cookies(name="sessionid")
    dialog(page).locator("button.primary").click()
    expect(page.locator("[type=password]")).to_be_visible()

    for cookies, text in [(other.context.cookies(), ""), (own, "A long tale")]:
        page.context.add_cookies(cookies)
        page.goto(stage.url)
        expect(open_note(page)).to_have_value(text)


def test_notes_in_place_outlast_an_ended_sign_in(stage, hero):
    page = stage.open("gm", hero)
    own = page.context.cookies()
    notes = page.locator("#panel [name=notes]")
    notes.fill("Owes the miller")
    page.context.clear_cookies(name="sessionid")
    notes.blur()
    expect(page.locator("[type=password]")).to_be_visible()

    page.context.add_cookies(own)
    page.goto(hero["url"])

    expect(notes).to_have_value("Owes the miller")
    settled(page)
    assert stage.sheet(hero)["notes"] == "Owes the miller"


@pytest.mark.parametrize("is_live", [True, False])
def test_a_dialog_does_not_act_on_what_has_passed(stage, hero, people, is_live):
    people.allow("409")
    page = people.open(stage.names["gm"])
    if not is_live:
        page.route_web_socket("**/ws/**", lambda socket: None)
    page.goto(hero["url"])
    page.locator("[hx-get*='actions/pay']:visible").first.click()
    dialog(page).locator("[name=gold]").fill("5")
    expect(page.locator("#action-forecast")).to_contain_text("15")

    stage.do("edit", actor=hero["id"], gold=8)
    if not is_live:
        dialog(page).locator("button.primary").click()
        expect(dialog(page)).to_contain_text("The game has moved on")

    expect(page.locator("#action-forecast")).to_contain_text("3")
    dialog(page).locator("button.primary").click()
    expect(dialog(page)).to_be_hidden()
    assert stage.sheet(hero)["gold"] == 3


def test_a_signed_number_in_the_edit_dialog_is_a_change(stage, hero):
    page = stage.open("gm", hero)
    page.locator("[hx-get*='actions/edit?']").first.dispatch_event("click")

    dialog(page).locator("[name=hp]").fill("-3")
    expect(dialog(page)).to_contain_text("10 → 7")
    press(dialog(page), "Save")

    expect(page.locator("#panel [name=hp]")).to_have_value("7")


def test_every_tap_uses_one(stage):
    hero = stage.character("Hero", by="gm", items=[{"name": "Chalk", "quantity": 9, "slots": 0}])
    page = stage.open("gm", hero, phone=True)
    page.locator("summary", has_text="Chalk").tap()
    slow_down(page, 800)

    tap(page.get_by_role("button", name="Use one"), 4)

    settled(page)
    assert stage.sheet(hero)["items"][0]["quantity"] == 5
