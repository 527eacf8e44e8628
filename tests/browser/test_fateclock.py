from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

# Its damage is sure to get through any AC here, and three hits fell 90 HP.
SABRE = {"name": "Sabre", "kind": "weapon", "damage": "1d2+29"}


@pytest.fixture
def game(server):
    """A campaign with a player's hero, 10 EXP short of a level."""
    gm, player = server.visitor("Clock keeper"), server.visitor("Star gazer")
    campaign = gm.api("campaigns", {"name": "Midnight train", "game": "fateclock"}).json
    player.api(f"invites/{campaign['invite']}", {})
    sheet = {"name": "Lyra", "xp": 90, "intelligence": 1, "hp_base": 40, "items": [SABRE]}
    hero = player.api(f"campaigns/{campaign['id']}/characters", sheet).json
    return SimpleNamespace(table=campaign["url"], sheet=hero["url"])


def press(page, name, within="#panel"):
    page.locator(within).get_by_role("button", name=name).first.click()


def submit(page, name):
    press(page, name, "#dialog")
    expect(page.locator("#dialog")).to_be_hidden()


def add_foe(gm, name, hp):
    gm.locator('[hx-get*="add_foes"]').click()
    gm.locator("#dialog [name=name]").fill(name)
    gm.locator("#dialog [name=hp_base]").fill(str(hp))
    submit(gm, "Add")


def dismiss(page):
    press(page, "Close", "#result")


def test_a_fight_through_a_strike_of_the_clock_to_a_level_up(people, game):
    gm, player = people.open("Clock keeper"), people.open("Star gazer", phone=True)
    gm.goto(game.table)
    player.goto(game.sheet)
    add_foe(gm, "Hound", 60)
    press(gm, "Set the Fate Clock")
    gm.get_by_label("Grains fallen").fill("28")
    submit(gm, "Set the clock")
    gm.locator("#start-fight").click()
    expect(player.locator("#actions summary")).to_contain_text("2/2")

    for clock in (29, 0):
        press(player, "Sabre", "#arsenal")
        submit(player, "Hound")
        expect(gm.get_by_role("img", name=f"Fate Clock: {clock} of 30")).to_be_visible()
        dismiss(player)
    expect(player.locator("#entries .omen")).to_contain_text("The Fate Clock strikes")
    expect(gm.locator("#foes .row.dead")).to_contain_text("Hound")

    press(gm, "Tell what happens")
    gm.locator("#dialog textarea").fill("The train leaves.")
    submit(gm, "Tell the table")
    expect(player.locator("#entries .omen.told")).to_contain_text("The train leaves.")
    expect(gm.get_by_role("button", name="Tell what happens")).to_be_hidden()

    press(gm, "Give XP")
    expect(gm.locator("#dialog")).to_contain_text("+3 for INTELLIGENCE")
    submit(gm, "+25")
    press(player, "Choose the reward")
    submit(player, "ENDURANCE")
    expect(player.locator("#footer")).to_have_text("HP: 41/41 SP: 10/10 AC: 0 EXP: 0/200 T: 0")
    expect(gm.locator("#entries")).to_contain_text("Lyra: level 2!")


def test_three_rounds_from_the_campaign_page_alone(people, game):
    gm, player = people.open("Clock keeper"), people.open("Star gazer", phone=True)
    gm.goto(game.table)
    player.goto(game.table)
    add_foe(gm, "Ogre", 90)
    gm.locator("#start-fight").click()
    ogre_hp = gm.locator("#foes [name=hp]")

    def hero_attacks():
        press(player, "Attack: Ogre")
        submit(player, "Sabre")
        dismiss(player)

    def end_round(next_round):
        gm.locator("#end-round").click()
        expect(player.locator("#panel h1")).to_have_text(f"Round {next_round}")

    expect(player.locator("#panel h1")).to_have_text("Round 1")
    hero_attacks()
    expect(ogre_hp).not_to_have_value("90")
    press(gm, "Ask for a check", "#allies")
    gm.locator("#dialog [name=stat]").select_option("wisdom")
    gm.locator("#dialog [name=reason]").fill("The roar")
    submit(gm, "Ask")
    press(player, "Roll: Lyra")
    expect(gm.locator("#entries")).to_contain_text("Lyra: WISDOM")
    dismiss(player)
    end_round(2)

    press(gm, "Ogre attacks", "#foes")
    submit(gm, "Lyra")
    expect(player.locator("#allies [name=hp]")).not_to_have_value("40")
    press(gm, "Undo", "#result")
    submit(gm, "Undo")
    expect(player.locator("#allies [name=hp]")).to_have_value("40")
    expect(player.locator("#entries .undone")).to_contain_text("Ogre: attack")
    hero_attacks()
    end_round(3)

    press(gm, "Roll with options", "#dice-box")
    gm.locator("#dialog [name=formula]").fill("1d6 reinforcements")
    gm.get_by_label("In secret").check()
    submit(gm, "Roll")
    expect(gm.locator("#entries")).to_contain_text("reinforcements")
    dismiss(gm)
    hero_attacks()
    gm.locator("#end-fight").click()
    expect(player.locator("#panel h1")).to_have_text("No fight")
    expect(player.locator("#foes .row.dead")).to_contain_text("Ogre")
    assert "reinforcements" not in player.content()


def test_the_footer_is_copied_in_one_tap_without_the_clipboard_api(people, game):
    player = people.open("Star gazer", phone=True)
    player.add_init_script("delete Navigator.prototype.clipboard")
    player.goto(game.sheet)
    player.locator("#copy-footer").tap()
    expect(player.locator("#result")).to_contain_text("Copied")
    notes = player.locator("#notes [name=notes]")
    notes.focus()
    player.keyboard.press("ControlOrMeta+V")
    expect(notes).to_have_value("HP: 40/40\nSP: 10/10\nAC: 0\nEXP: 90/100\nT: 0")
