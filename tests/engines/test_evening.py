"""One evening of a new player, in the engines that the other browser tests don't use."""

from selenium.webdriver import Keys

from tests.browser.stage import SWORD, Stage
from tests.engines.thumb import Thumb

PASSWORD = "a hedgehog in the fog"
NOTES = "textarea[name=notes]"
PASTED = "textarea[name=text]"
HP = "input[name=hp]"


def test_a_newcomer_joins_rolls_attacks_edits_goes_back_and_copies_a_turn(server, driver):
    stage, thumb = Stage(None, server), Thumb(driver)
    foe = stage.character("Goblin", by="gm", role="foe", armour_base=0, hp_max=20)

    driver.get(f"{server.url}/invite/{stage.invite}/")
    thumb.type("[name=username]", f"Newcomer {stage.id}")
    thumb.type("[name=password1]", PASSWORD)
    thumb.type("[name=password2]", PASSWORD, Keys.ENTER)
    thumb.tap("button", "Join and make a character")
    thumb.type(PASTED, "Hedgehog")
    driver.get(server.url)
    driver.back()
    thumb.until(lambda: thumb.see(PASTED).get_property("value") == "Hedgehog")
    thumb.tap("button", "Roll a character")
    thumb.see("#sheet")
    hero = next(each for each in stage.api(f"campaigns/{stage.id}")["characters"] if each["role"] == "pc")
    stage.do("edit", actor=hero["id"], strength=10, constitution=10, hp_max=20, hp=20)
    stage.do("add_item", actor=hero["id"], **SWORD | {"name": "Heirloom"})
    thumb.see(".arsenal button", "Heirloom")

    thumb.tap_twice(".tile > button")
    thumb.see("#result .die")
    thumb.dismiss()

    thumb.tap(".arsenal button", "Heirloom")
    thumb.tap("dialog button", "Goblin")
    thumb.see("#result", "Goblin")
    thumb.dismiss()
    assert stage.sheet(foe)["hp"] < 20
    assert len(stage.events("check")) == 1

    assert thumb.see(HP).value_of_css_property("text-decoration-style") == "dotted"
    thumb.tap(".pool.hp > button", times=6)
    thumb.until(lambda: stage.sheet(hero)["hp"] == 14)
    thumb.type(HP, "-3", Keys.ENTER)
    thumb.until(lambda: stage.sheet(hero)["hp"] == 11)

    thumb.type(NOTES, "Owes the miller", Keys.TAB)
    thumb.until(lambda: stage.sheet(hero)["notes"] == "Owes the miller")
    thumb.tap("#to-party")
    thumb.see("#party")
    driver.back()
    assert thumb.see(NOTES).get_property("value") == "Owes the miller"
    thumb.type(NOTES, "Paid the miller", Keys.TAB)
    thumb.until(lambda: stage.sheet(hero)["notes"] == "Paid the miller")

    thumb.tap(".arsenal button", "Heirloom")
    thumb.see("dialog button", "Goblin")
    driver.back()
    thumb.until(lambda: not driver.execute_script("return document.querySelector('dialog').open"))

    thumb.tap("#my-turn")
    thumb.see("#result .copied", "Copied")
    thumb.dismiss()
    thumb.tap(NOTES)
    thumb.with_control("v")
    thumb.until(lambda: "Heirloom" in thumb.see(NOTES).get_property("value"))
