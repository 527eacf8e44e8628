import re

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Stage

CLIPBOARD = ["clipboard-read", "clipboard-write"]
# As over plain HTTP; and as in Safari, a copy counts only inside the tap's own handler.
NO_CLIPBOARD_API = """
    delete Navigator.prototype.clipboard;
    const exec = document.execCommand.bind(document);
    document.execCommand = (command) => window.event?.type === "click" && exec(command);
"""
REFUSING = """
    Clipboard.prototype.write = Clipboard.prototype.writeText = () => Promise.reject(new Error("denied"));
    document.execCommand = () => false;
"""


def after_a_roll(stage, **options):
    """The sheet of a player who has just rolled."""
    hero = stage.character("Ёжик")
    stage.do("roll", by="player", actor=hero["id"], formula="1d20", reason="красться")
    return stage.open("player", hero, **options)


def pasted(page):
    forum = page.context.new_page()
    forum.set_content("<textarea></textarea>")
    forum.locator("textarea").press("ControlOrMeta+V")
    text = forum.locator("textarea").input_value()
    forum.close()
    return text


def copy(page, button, said="Copied"):
    button.click()
    card = page.locator("#result .copied p")
    card.hover()  # or it would go by itself while the text is pasted
    expect(card).to_have_text(said)
    return pasted(page)


@pytest.mark.parametrize(("game", "last_line"), [("rogues", "Slots: 0/10"), ("fateclock", "T: 2")])
@pytest.mark.parametrize("script", ["", NO_CLIPBOARD_API], ids=["secure", "plain http"])
def test_a_player_copies_a_turn_and_a_stranger_opens_its_link(server, people, game, last_line, script):
    page = after_a_roll(Stage(people, server, game), phone=True, permissions=CLIPBOARD)
    page.add_init_script(script)
    page.reload()
    page.locator(".tile > button").first.tap()
    expect(page.locator("#result .die")).to_be_visible()

    expect(page.locator("#my-turn")).to_be_in_viewport()
    with page.expect_response("**/copied"):
        text = copy(page, page.locator("#my-turn"))
    assert text.endswith(last_line)
    first, _ = re.findall(r"http\S+", text)

    stranger = people.open()
    stranger.goto(first)
    expect(stranger.locator(".proof")).to_contain_text("красться")
    expect(stranger.locator(".neighbours .entry")).to_have_count(1)
    expect(stranger.locator("body")).not_to_contain_text("The old mill")

    page.keyboard.press("Escape")
    assert copy(page, page.locator("#my-turn")) == text  # a second tap, to be sure
    page.reload()
    assert "красться" not in copy(page, page.locator("#my-turn"), "No new actions. Copied the status lines alone.")
    assert copy(page, page.get_by_role("button", name="Copy the last turn again")) == text


def test_a_roll_is_copied_from_its_result_and_its_entry_in_the_chosen_format(server, people):
    stage = Stage(people, server)
    page = stage.open("player", stage.character("Ёжик"), permissions=CLIPBOARD)
    page.locator(".tile > button").first.click()
    assert copy(page, page.locator("#result").get_by_title("Copy for the forum")).startswith("Ёжик: check")

    page.locator("#result").get_by_role("button", name="Preview and format").click()
    page.get_by_role("button", name="dm.am").click()
    expect(page.locator("#post-text")).to_have_value(re.compile(r"^\[b\]Ёжик"))
    text = copy(page, page.locator("#dialog").get_by_role("button", name="Copy", exact=True))
    assert "[link]http" in text

    page.reload()
    assert copy(page, page.locator("#entries").get_by_title("Copy for the forum")) == text


def test_when_the_browser_refuses_the_text_is_shown_and_the_turn_stays_uncopied(server, people):
    page = after_a_roll(Stage(people, server), phone=True)
    page.add_init_script(REFUSING)
    for _ in range(2):
        page.reload()
        page.locator("#my-turn").tap()
        expect(page.locator("#not-copied")).to_be_visible()
        expect(page.locator("#post-text")).to_have_value(re.compile("красться"))
        page.locator("#dialog").get_by_role("button", name="Copy", exact=True).tap()
        expect(page.get_by_text("Copied", exact=True)).to_have_count(0)


def test_the_language_can_be_changed_on_a_roll_s_page(server, people):
    link = after_a_roll(Stage(people, server)).get_by_title("The link to this roll").get_attribute("href")
    page = people.open()
    page.goto(link)
    page.locator(".menu summary").click()
    page.get_by_role("button", name="Русский").click()
    expect(page.locator("h1")).to_contain_text("Запись")


@pytest.mark.parametrize("script", ["", NO_CLIPBOARD_API], ids=["secure", "plain http"])
def test_a_post_is_written_around_the_ticked_entries_and_outlives_its_copy(server, people, script):
    stage = Stage(people, server)
    stage.do("edit_campaign", forum_url="https://forum.example/game")
    page = after_a_roll(stage, phone=True, permissions=CLIPBOARD)
    page.add_init_script(script)
    page.reload()
    page.locator(".tile > button").first.tap()
    expect(page.locator("#result .die")).to_be_visible()
    copy(page, page.locator("#my-turn"))
    page.locator("#result").get_by_role("button", name="Write the post").tap()
    page.get_by_label("Before the actions").fill("[i]Тихо[/i] @всем")
    page.get_by_label("After the actions").fill("Конец.")
    page.get_by_role("checkbox").last.uncheck()
    page.get_by_role("button", name="Copy the post").tap()
    expect(page.locator("#result")).to_have_text("Copied")
    text = pasted(page)
    assert re.match(r"\[i\]Тихо\[/i\] @всем\n\nЁжик: [^\n]*красться[^\n]*\n\nКонец\.\n\nHP: ", text)
    expect(page.get_by_role("link", name="To the thread")).to_have_attribute("href", "https://forum.example/game")
    expect(page.locator("#post-state")).to_contain_text("is saved")

    desk = people.open(stage.names["player"])
    desk.goto(page.url)
    desk.get_by_role("button", name="Write the post").click()
    expect(desk.locator("#post-text")).to_have_value(text)
    desk.get_by_label("After the actions").fill("Другой конец.")
    expect(desk.locator("#post-state")).to_contain_text("is saved")
    people.allow("409")
    page.get_by_label("After the actions").fill("Третий.")
    page.get_by_role("button", name="The other one").tap()
    expect(page.get_by_label("After the actions")).to_have_value("Другой конец.")


def test_what_happened_meanwhile_comes_first_and_goes_at_a_tap(server, people):
    stage = Stage(people, server)
    hero = stage.character("Ёжик", hp_max=8)
    stage.do("damage", target=hero["id"], amount=3)
    page = stage.open("player", hero, phone=True)
    expect(page.locator("#catching-up li")).to_be_in_viewport()
    with page.expect_response("**/news/*"):
        page.get_by_role("button", name="Got it").tap()
    expect(page.locator("#catching-up")).to_have_count(0)
    page.reload()
    expect(page.locator("#catching-up")).to_have_count(0)
