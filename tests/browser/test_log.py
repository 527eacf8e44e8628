"""The open log: folded runs, links to old entries, and entries that stop being the reader's."""

from playwright.sync_api import expect

from tests.browser.stage import log, press


def test_a_run_of_taps_folds_into_its_sum_and_unfolds_to_each_undo(stage):
    hero = stage.character("Hero", hp_max=8)
    for _ in range(3):
        stage.do("damage", target=hero["id"], amount=1)
    page = stage.open("gm")
    expect(log(page).locator(".run")).to_contain_text("×3")
    for _ in range(3):
        stage.do("damage", target=hero["id"], amount=1)
    expect(log(page).locator(".run")).to_contain_text("−6")
    undos = log(page).locator(".in-run").get_by_role("button", name="Undo")
    expect(undos).to_have_count(0)
    press(log(page), "One by one", exact=False)
    expect(undos).to_have_count(6)


def test_a_link_shows_an_entry_past_the_loaded_page(stage):
    first = stage.do("roll", formula="d6 long ago")
    for _ in range(30):
        stage.do("roll", formula="d6")
    stage.do("undo", event=first["number"])
    page = stage.open("player")
    log(page).get_by_role("link", name=f"entry #{first['number']}").click()
    expect(log(page).get_by_text("long ago")).to_be_in_viewport()


def test_the_log_is_redrawn_when_a_reveal_is_undone_or_the_reader_changes_role(stage):
    roll = stage.do("roll", formula="d6 traitor", secret=True)
    reveal = stage.do("reveal", event=roll["number"])
    page = stage.open("player")
    secret = log(page).get_by_text("traitor")
    expect(secret).to_be_visible()
    stage.do("undo", event=reveal["number"])
    expect(secret).to_have_count(0)
    for is_gm in (True, False):
        stage.do("set_gm", player=stage.visitors["player"].account.id, is_gm=is_gm)
        expect(secret).to_have_count(int(is_gm))


def test_a_page_polls_while_its_socket_neither_opens_nor_closes(stage):
    page = stage.people.open(stage.names["player"])
    page.add_init_script("window.WebSocket = class { static OPEN = 1; readyState = 0; }")
    page.clock.install()
    page.goto(stage.url)
    stage.do("roll", formula="d6 unheard")
    page.clock.run_for(5000)
    expect(log(page)).to_contain_text("unheard")
