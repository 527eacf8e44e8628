from playwright.sync_api import expect

from tests.browser.stage import SWORD, Stage, confirm, dialog, log, press


def test_an_opening_is_taken_in_two_taps_and_can_be_declined(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero", hp_max=12, items=[SWORD])
    ogre = stage.character("Ogre", by="gm", role="foe", hp_max=99)
    gm, player = stage.open("gm"), stage.open("player", hero, phone=True)

    gm.get_by_label("Select: Hero").check()
    gm.get_by_label("Select: Ogre").check()
    press(gm.locator("#allies"), "Apply an effect")
    confirm(gm, "Prone")
    expect(player.locator("#sheet .chip")).to_contain_text("2 rounds")
    assert [effect["exposed"] for effect in stage.sheet(ogre)["effects"]] == [True]

    press(player.locator("#arsenal"), "Sword", exact=False)
    confirm(player, "advantage: Prone")
    expect(log(gm)).to_contain_text("advantage")

    player.keyboard.press("Escape")
    press(player.locator("#arsenal"), "Sword", exact=False)
    dialog(player).get_by_label("Advantage against a target").uncheck()
    expect(dialog(player).get_by_role("button", name="Ogre")).not_to_contain_text("advantage")
    confirm(player, "Ogre")
    assert sorted(sum(die["sides"] == 20 for die in each["dice"]) for each in stage.events("attack")) == [1, 2]
