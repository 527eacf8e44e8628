import re

from playwright.sync_api import expect

from tests.browser.stage import SWORD, Stage, confirm, dialog, log, press


def enter_dice(page, faces):
    dialog(page).get_by_text("More", exact=True).click()
    dialog(page).get_by_label("Dice rolled elsewhere").fill(faces)


def row(page, name):
    return page.locator(".row").filter(has=page.get_by_text(name, exact=True))


def test_three_rounds_from_the_campaign_page_alone(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero", hp_max=12, items=[SWORD])
    gm, player = stage.open("gm"), stage.open("player", phone=True)

    gm.locator("#add-foes").click()
    dialog(gm).get_by_label("Name", exact=True).fill("Goblin ×2")
    dialog(gm).get_by_label("Keep hidden for now").check()
    confirm(gm, "Add")
    press(gm, "Start a fight")
    expect(player.get_by_role("heading", name="Round 1")).to_be_visible()
    expect(player.locator("#main")).not_to_contain_text("Goblin")
    gm.keyboard.press("Escape")
    gm.locator("#reveal-foes").click()
    confirm(gm, "Reveal")
    expect(row(player, "Goblin 2")).to_be_visible()

    press(gm, "Goblin 1 attacks")
    enter_dice(gm, "15 5")
    confirm(gm, "Hero")
    expect(row(player, "Hero").locator("[name=hp]")).to_have_value("7")
    expect(row(gm, "Goblin 1")).to_contain_text("has acted")
    expect(row(gm, "Goblin 2")).not_to_contain_text("has acted")
    press(log(gm).locator(".entry").filter(has_text="A blow").first, "Undo", exact=False)
    confirm(gm, "Undo")
    expect(row(player, "Hero").locator("[name=hp]")).to_have_value("12")
    expect(log(player).locator(".undone")).to_contain_text("Goblin 1")

    press(gm, "Next round")
    expect(gm.get_by_role("heading", name="Round 2")).to_be_visible()
    gm.keyboard.press("Escape")
    press(gm, "Ask for a check")
    dialog(gm).get_by_label("Dexterity").check()
    dialog(gm).get_by_label("Reason").fill("the floor gives way")
    confirm(gm, "Ask")
    expect(gm.locator(".notice").get_by_role("button", name="Hero")).to_be_visible()
    press(player, "Roll: Hero")
    expect(log(gm).locator(".entry").first).to_contain_text(re.compile("Hero: check.*the floor gives way", re.DOTALL))
    expect(gm.locator("[id^=request-]")).to_have_count(0)

    gm.get_by_label("Dice formula").fill("d6 reinforcements")
    press(gm.locator("#dice-box"), "Roll with options")
    dialog(gm).get_by_label("In secret").check()
    confirm(gm, "Roll")
    expect(log(gm).locator(".secret").first).to_contain_text("reinforcements")
    gm.keyboard.press("Escape")

    gm.wait_for_timeout(600)  # sooner, it would be a double click
    press(gm, "Next round")
    expect(log(player)).to_contain_text("Round 3")
    expect(log(player)).not_to_contain_text("reinforcements")
    press(log(gm).locator(".entry").filter(has_text="reinforcements"), "Reveal", exact=False)
    confirm(gm, "Reveal")
    expect(log(player)).to_contain_text("reinforcements")

    for name in ("Goblin 1", "Goblin 2"):
        gm.get_by_label(f"Select: {name}").check()
    press(gm.locator("#foes"), "Deal damage")
    dialog(gm).get_by_label("Amount").fill("5")
    confirm(gm, "Deal damage")
    expect(row(player, "Goblin 2")).to_contain_text("dead")
    expect(gm.locator(".pick :checked")).to_have_count(0)
    gm.get_by_text("The fallen: 2").click()
    press(gm, "Clear the dead")
    press(gm, "End the fight")
    expect(player.get_by_role("heading", name="Day 1")).to_be_visible()
    expect(player.locator(".row")).to_have_count(1)
    assert stage.sheet(hero)["hp"] == 12
