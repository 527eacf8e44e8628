"""The taps that a spell and a potion take."""

from playwright.sync_api import expect

from tests.browser.stage import Stage, confirm, dialog
from tests.browser.test_effort import count_taps

LAVA = {"name": "Lava", "kind": "grimoire", "spell_damage": "6", "resist": "dexterity", "on_resist": "half"}


def test_the_lava_ball_is_two_taps_and_one_for_each_target(people, server):
    stage = Stage(people, server)
    skeletons = [stage.character(f"Skeleton {number}", by="gm", role="foe", hp_max=20) for number in (1, 2, 3)]
    page = stage.open("player", stage.character("Mage", items=[LAVA | {"max_targets": 3}]), phone=True)
    taps = count_taps(page)
    page.locator(".arsenal").get_by_role("button", name="Lava").tap()
    for skeleton in skeletons:
        dialog(page).get_by_label(skeleton["name"]).tap()
    confirm(page, "Cast")
    expect(page.locator("#result")).to_contain_text("Skeleton 3: damage")
    assert (len(taps), len(stage.events("cast"))) == (5, 1)
    assert {stage.sheet(skeleton)["hp"] for skeleton in skeletons} <= {14, 17}


def test_a_potion_is_two_taps(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero", hp=1, hp_max=9, items=[{"name": "Potion", "healing": "3"}])
    page = stage.open("player", hero, phone=True)
    taps = count_taps(page)
    page.locator(".arsenal").get_by_role("button", name="Potion").tap()
    confirm(page, "Hero")
    assert (len(taps), stage.sheet(hero)["hp"]) == (2, 4)


def test_the_button_says_when_a_harmful_spell_has_no_target(people, server):
    stage = Stage(people, server)
    stage.character("Skeleton", by="gm", role="foe")
    page = stage.open("player", stage.character("Mage", items=[LAVA]), phone=True)
    page.locator(".arsenal").get_by_role("button", name="Lava").tap()
    expect(dialog(page).locator(".primary")).to_have_text("Cast at nobody")
    dialog(page).get_by_label("Skeleton").check()
    expect(dialog(page).locator(".primary")).to_have_text("Cast")


def test_a_spell_s_price_is_in_view_however_many_stand_around(people, server):
    stage = Stage(people, server)
    stage.do("add_foes", name="Skeleton ×9")
    page = stage.open("player", stage.character("Mage", items=[LAVA | {"spell_level": 2}]), phone=True)
    page.locator(".arsenal").get_by_role("button", name="Lava").tap()
    expect(dialog(page).get_by_role("button", name="Pay in gold")).to_be_in_viewport(ratio=1)
