"""Being told that one is waited for, and coming back to the table."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Stage, confirm, dialog, press

TOLD = re.compile("^● Your move")
STURDY = {"rogues": {"hp_max": 99}, "fateclock": {"hp_base": 99}}


def roll_initiative(gm, face):
    press(gm, "Roll initiative with options")
    dialog(gm).locator("#action-more summary").click()
    dialog(gm).locator("[name=dice]").fill(str(face))
    confirm(gm, "Roll")


@pytest.mark.parametrize("game", ["rogues", "fateclock"])
def test_everybody_acts_only_when_told(people, server, game):
    stage = Stage(people, server, game)
    stage.character("Hedgehog", **STURDY[game])
    stage.character("Goblin", by="gm", role="foe")
    stage.character("Lurker", by="gm", role="foe", hidden=True)
    gm, player = stage.open("gm"), stage.open("player", phone=True)

    def told(page, what):
        expect(page).to_have_title(TOLD)
        expect(player if page is gm else gm).not_to_have_title(TOLD)
        expect(page.locator("#your-move")).to_contain_text(what)

    def follow_from_home(what):
        expect(player).to_have_title(TOLD)
        player.goto("/")
        player.get_by_role("link", name=re.compile(f"Hedgehog: {what}")).click()

    expect(player).not_to_have_title(TOLD)
    press(gm, "Ask for a check")
    if game == "rogues":
        dialog(gm).get_by_label("Wisdom").check()
    else:
        dialog(gm).locator("[name=stat]").select_option("wisdom")
    confirm(gm, "Ask")
    follow_from_home("a check to roll")
    press(player, "Roll: Hedgehog")
    expect(player).not_to_have_title(TOLD)

    roll_initiative(gm, 6) if game == "rogues" else press(gm, "Start a fight")
    expect(gm.locator("#waiting summary")).to_have_text(re.compile(r"Waiting for:\s+Hedgehog 1 min"))
    follow_from_home("a turn in the fight")
    told(player, "Your move · Hedgehog")
    press(player.locator("#your-move"), "Pass")

    told(gm, "Your move · foes")
    press(gm, "Goblin attacks")
    confirm(gm, "Hedgehog")
    told(gm, "the next round")
    assert "Lurker" not in player.content()
    roll_initiative(gm, 1) if game == "rogues" else press(gm, "End the round")
    if game == "rogues":
        told(gm, "Your move · foes")
        press(gm, "End their turn")
    told(player, "Your move · Hedgehog")

    gm.locator("#waiting summary").click()
    press(gm, "Move on without them")
    expect(player).not_to_have_title(TOLD)
    campaign = stage.api(f"campaigns/{stage.id}", by="player")
    assert [(wait["member"], wait["character"], wait["why"]) for wait in campaign["waiting"]] == [(None, None, "turn")]
    assert [stage.api("campaigns", by=by)["campaigns"][0]["waits_for_you"] for by in ("gm", "player")] == [True, False]


def test_a_player_back_early_catches_up_rolls_and_writes_around_what_was_copied(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hedgehog")
    stage.do("set_map", width=8)
    stage.do("away", by="player", until=str(datetime.now(UTC).date() + timedelta(days=7)))
    stage.do("await_posts", targets=[hero["id"]])
    stage.do("initiative", dice=[6])
    stage.do("note", text="The door creaks.")
    stage.do("request", targets=[hero["id"]], ability="wisdom")
    player = people.open(stage.names["player"], phone=True, permissions=["clipboard-read", "clipboard-write"])

    player.goto("/")
    player.get_by_role("link", name=re.compile("Hedgehog: a check to roll")).click()
    player.wait_for_url(re.compile("#request"))
    expect(player.locator("#catching-up")).to_be_in_viewport(ratio=1)
    expect(player.locator("#your-move .notice")).to_have_count(1)
    press(player, "Roll: Hedgehog")
    expect(player.locator(".request")).to_have_count(0)

    player.reload()
    player.locator("#waiting summary").click()
    press(player, "I am back")
    expect(player.locator("#waiting")).not_to_contain_text(re.compile("is away|I am back"))

    player.goto(hero["url"])
    with player.expect_response(re.compile("/copied$")):
        player.locator("#my-turn").click()
    press(player.locator("#forum"), "Write the post")
    expect(player.locator("#post-copy")).to_be_enabled()
    player.get_by_label("Before the actions").fill("He listens.")
    press(player, "Add the actions copied last")
    expect(dialog(player).get_by_role("checkbox", name=re.compile("Wisdom"))).to_be_checked()
    expect(player.get_by_label("Before the actions")).to_have_value("He listens.")
