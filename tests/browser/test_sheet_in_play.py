"""What a player needs during play comes to them, wherever they are on the page."""

from playwright.sync_api import expect

from tests.browser.stage import SWORD, Stage, confirm, dialog, log, press


def test_a_request_shows_far_down_the_sheet(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero")
    page = stage.open("player", hero, phone=True)
    page.locator("#followers").scroll_into_view_if_needed()
    expect(page.locator("#identity")).not_to_be_in_viewport()
    stage.do("request", targets=[hero["id"]], ability="wisdom")
    expect(page.get_by_role("button", name="Roll: Hero")).to_be_in_viewport()


def test_the_sheet_shows_the_round_and_a_spent_action(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero", items=[SWORD])
    stage.do("add_foes", name="Goblin")
    stage.do("initiative")
    page = stage.open("player", hero, phone=True)
    expect(page.locator("#round")).to_contain_text("Round 1")
    expect(page.locator("#states")).not_to_contain_text("has acted")
    press(page.locator("#arsenal"), "Sword", exact=False)
    confirm(page, "Goblin")
    expect(page.locator("#states")).to_contain_text("has acted")


def test_taking_loot_asks_who_only_when_there_is_a_choice(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero")
    stash = stage.api(f"campaigns/{stage.id}")["stash"]
    for name in ("Idol", "Crown"):
        stage.do("add_item", actor=stash["id"], name=name)
    page = stage.open("player", phone=True)
    press(page.locator("#stash li"), "Take: Idol")
    expect(log(page)).to_contain_text("Idol → Hero")

    stage.character("Twin")
    expect(page.locator("#allies")).to_contain_text("Twin")
    page.keyboard.press("Escape")
    press(page.locator("#stash li"), "Take: Crown")
    confirm(page, "Twin")
    assert [item["name"] for item in stage.sheet(hero)["items"]] == ["Idol"]


def test_a_dialog_opens_though_its_button_left_the_page_meanwhile(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero")
    stage.do("initiative")
    page = stage.open("player", hero)
    held = []
    page.route("**/actions/act?*", lambda route: held.append(route))  # noqa: PLW0108 - Playwright takes no built-in
    press(page, "Another action")
    stage.do("end_fight")
    expect(page.locator("#act")).to_have_count(0)
    held[0].continue_()
    expect(dialog(page)).to_be_visible()


def test_the_same_attack_from_a_new_dialog_counts_however_soon_it_comes(people, server):
    stage = Stage(people, server, "fateclock")
    stage.do("add_foes", name="Ogre", hp_base=900)
    page = stage.open("player", stage.character("Hero", items=[SWORD]))
    # The half second in which a repeat passes for a double click never ends.
    page.evaluate("""() => {
      const real = setTimeout;
      setTimeout = (run, delay, ...more) => real(run, delay === 500 ? 1e6 : delay, ...more);
    }""")
    for _attack in range(2):
        press(page.locator("#arsenal"), "Sword", exact=False)
        confirm(page, "Ogre")
        page.keyboard.press("Escape")
    assert len(stage.events("attack")) == 2
