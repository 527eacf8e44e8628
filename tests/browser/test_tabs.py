"""On a phone the parts of a page of play are tabs."""

from playwright.sync_api import expect

from tests.browser.stage import Stage, dialog, log, press, tab

PARTS = {"Foes": "#foes", "Map": "#map", "Preparation": "#prepared", "Log": "#log", "Party": "#allies"}


def assert_shown(page, name):
    for each, part in PARTS.items():
        expect(page.locator(part)).to_be_visible(visible=each == name)
    expect(page.locator("#dock [aria-current]")).to_contain_text(name)


def test_each_part_is_one_tap_from_any_other_and_back_retraces_them(people, server):
    stage = Stage(people, server)
    stage.do("set_map", width=8)
    gm = stage.open("gm", phone=True)
    for name in PARTS:
        tab(gm, name)
        assert_shown(gm, name)
    for name in ["Log", "Preparation", "Map", "Foes", "Party"]:
        gm.go_back()
        assert_shown(gm, name)


def test_a_tab_outlasts_a_dialog_an_update_a_reload_and_another_page(people, server):
    stage = Stage(people, server)
    stage.do("add_foes", name="Rat")
    stage.do("set_map", width=8)
    gm = stage.open("gm", phone=True)
    tab(gm, "Foes")
    press(gm, "Add foes")
    expect(dialog(gm)).to_be_visible()
    gm.go_back()
    expect(dialog(gm)).to_be_hidden()
    stage.do("add_foes", name="Bat")
    expect(gm.locator("#foes")).to_contain_text("Bat")
    assert_shown(gm, "Foes")
    gm.reload()
    assert_shown(gm, "Foes")
    gm.get_by_role("link", name="Rat", exact=True).click()
    gm.locator("#sheet").wait_for()
    gm.go_back()
    assert_shown(gm, "Foes")


def test_a_part_that_goes_leaves_the_page_on_its_first(people, server):
    stage = Stage(people, server)
    stage.do("set_map", width=8)
    page = stage.open("player", stage.character("Hero"), phone=True)
    tab(page, "Map")
    expect(page.locator("#map-words")).to_be_visible()
    stage.do("remove_map")
    expect(page.locator("#identity")).to_be_visible()
    expect(page.locator("#dock [aria-current]")).to_have_text("Hero")


def test_a_line_of_the_news_leads_to_its_entry_and_back(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hero")
    stage.do("note", text="The door creaks.")
    page = stage.open("player", hero, phone=True)
    page.locator("#catching-up").get_by_role("link").click()
    expect(page.locator(".entry.sought")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#identity")).to_be_in_viewport()


def test_a_start_leads_to_the_foes_and_the_next_action_does_not(people, server):
    stage = Stage(people, server)
    stage.do("add_encounter", name="Crypt")
    stage.do("set_map", width=8)
    gm = stage.open("gm", phone=True)
    tab(gm, "Preparation")
    press(gm.locator("#encounters"), "Start", exact=False)
    assert_shown(gm, "Foes")
    tab(gm, "Log")
    gm.get_by_label("Dice formula").fill("d6+4321")
    gm.keyboard.press("Enter")
    expect(gm.locator("#result")).to_contain_text("4321")
    expect(log(gm)).to_contain_text("4321")
    assert_shown(gm, "Log")


def test_a_dialog_leaves_the_page_where_a_vanished_part_put_it(people, server):
    stage = Stage(people, server)
    stage.character("Hero")
    stage.do("add_foes", name="Ghoul")
    stage.do("initiative", dice=[1])
    stage.do("set_map", width=8)
    gm = stage.open("gm", phone=True)
    tab(gm, "Map")
    expect(gm.locator("#map-words")).to_be_visible()
    stage.do("remove_map")
    press(gm, "Give XP")
    expect(dialog(gm)).to_be_visible()
    gm.go_back()
    expect(dialog(gm)).to_be_hidden()
    expect(gm.locator("#allies")).to_be_visible()
