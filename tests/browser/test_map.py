"""The map under a finger, a mouse and a keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.stage import SWORD, Stage, confirm, dialog, log, press, tab
from tests.browser.test_access import AXE, NARROW, faults
from tests.browser.test_effort import count_taps
from tests.browser.test_weight import LIMIT
from tests.browser.thumb import tap
from tests.pictures import picture


def spot(page, square):
    """The middle of a square in one of the first 26 columns, on the screen."""
    page.locator("#map-frame").evaluate("frame => frame.scrollIntoView({ block: 'center' })")
    box = page.locator("#map-drawing").bounding_box()
    side = box["width"] / page.locator("#map-columns > *").count()
    return box["x"] + (ord(square[0]) - ord("A") + 0.5) * side, box["y"] + (int(square[1:]) - 0.5) * side


def plan(page):
    return page.locator("#map-plan")


def wait_for_script(page):
    """The map's script is fetched only once the map is in sight."""
    expect(page.locator("#map-words")).to_be_attached()


def token(page, name):
    return page.locator(f"#region [aria-label^='{name},']")


def faults_of_map(page):
    page.evaluate(AXE)
    found = faults(page, "#map")
    page.emulate_media(color_scheme="dark")
    return found + faults(page, "#map")


def foe(stage, name, square, **fields):
    made = stage.character(name, by="gm", role="foe", **fields)
    stage.do("place", actor=made["id"], square=square)
    return made


def test_a_hero_closes_with_a_foe_backs_off_and_is_struck_for_it(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hedgehog", hp_max=30, items=[SWORD])
    stage.do("set_map", width=8, height=6, walls=["D1", "D2"])
    stage.do("place", actor=hero["id"], square="B4")
    foe(stage, "Goblin", "F4", hp_max=30, items=[SWORD])
    foe(stage, "Lurker", "C4", hidden=True)
    stage.do("initiative")
    player, gm = stage.open("player", hero, phone=True), stage.open("gm", phone=True)
    tab(player, "Map")
    expect(player.locator(".map-near")).to_be_attached()
    assert "Lurker" not in player.content()

    taps = count_taps(player)
    player.touchscreen.tap(*spot(player, "E4"))
    expect(plan(player)).to_contain_text("B4 → E4, 15 ft")
    plan(player).get_by_role("button", name="Move").tap()
    expect(token(gm, "Hedgehog")).to_have_attribute("aria-label", re.compile("E4"))
    expect(player.locator("#map-square")).to_have_value("")
    assert len(taps) == 2

    player.keyboard.press("Escape")
    player.touchscreen.tap(*spot(player, "F4"))
    expect(dialog(player)).to_contain_text("Sword")
    player.keyboard.press("Escape")
    expect(dialog(player)).to_be_hidden()

    player.touchscreen.tap(*spot(player, "B5"))
    expect(plan(player)).to_contain_text("Provokes an attack: Goblin")
    plan(player).get_by_role("button", name="Move").tap()
    expect(log(player)).to_contain_text("E4 → B5")
    gm.locator("[id^=opportunity-]").get_by_role("button", name="Sword").tap()
    expect(log(player).locator(".entry").first).to_contain_text("Sword")
    assert len(stage.events("attack")) == 1

    gm.keyboard.press("Escape")
    tab(gm, "Party")
    press(gm, "Preview and format: Round summary")
    address = re.search(r"http://[^\s\[\]\"()]+\.png", dialog(gm).locator("#post-text").input_value())[0]
    people.allow(r"inline style.*\.png")  # The page that the browser itself puts round a picture.
    stranger = people.open()
    assert stranger.goto(address).headers["content-type"] == "image/png"
    assert stranger.locator("img").evaluate("image => image.naturalWidth") > 0


@pytest.mark.parametrize("game", ["rogues", "fateclock"])
def test_the_gm_sets_up_a_map_and_a_player_walks_it_by_keyboard(people, server, game):
    stage = Stage(people, server, game)
    hero = stage.character("Hedgehog")
    stage.do("add_foes", name="Goblin ×2")
    gm, player = stage.open("gm"), stage.open("player", phone=True, viewport=NARROW)
    expect(player.locator("#map")).to_have_count(0)

    press(gm, "Make a map")
    for side, squares in {"width": "10", "height": "8"}.items():
        dialog(gm).locator(f"[name={side}]").fill(squares)
    confirm(gm, "Save")
    wait_for_script(gm)
    gm.get_by_label("Walls").check()
    gm.mouse.move(*spot(gm, "E2"))
    gm.mouse.down()
    gm.mouse.move(*spot(gm, "E5"))
    gm.mouse.up()
    expect(player.locator(".map-walls")).to_have_attribute("d", re.compile("M4 1"))
    gm.get_by_label("Eraser").check()
    gm.mouse.click(*spot(gm, "E2"))
    expect(player.locator(".map-walls")).not_to_have_attribute("d", re.compile("M4 1"))
    assert stage.api(f"campaigns/{stage.id}")["map"]["walls"] == ["E3", "E4", "E5"]
    gm.get_by_label("Tokens").check()
    press(plan(gm), "Drop the party")
    expect(gm.locator("#drop-party")).to_have_count(0)
    press(plan(gm), "Drop the foes")
    expect(player.locator("#region use")).to_have_count(3)
    gm.locator("#map-actor").select_option(label="Hedgehog")
    gm.mouse.click(*spot(gm, "D7"))
    press(plan(gm), "Put here")
    expect(token(player, "Hedgehog")).to_have_attribute("aria-label", re.compile("D7"))

    tab(player, "Map")
    wait_for_script(player)
    player.locator("#map-square").fill("e4")
    expect(plan(player).locator(".error")).to_contain_text("wall")
    player.locator("#map-frame").focus()
    for key in ("ArrowLeft", "ArrowUp", "Enter"):
        player.keyboard.press(key)
    expect(plan(player).get_by_role("button", name="Move")).to_be_focused()
    assert faults_of_map(player) == []
    player.keyboard.press("Enter")
    expect(token(gm, "Hedgehog")).to_have_attribute("aria-label", re.compile("D3"))
    assert stage.sheet(hero)["square"] == "D3"
    gm.set_viewport_size(NARROW)
    tab(gm, "Map")
    assert faults_of_map(gm) == []


def about_to_move(stage):
    hero = stage.character("Hedgehog")
    stage.do("set_map", width=8, height=6)
    stage.do("place", actor=hero["id"], square="B4")
    page = stage.open("player", hero, phone=True)
    tab(page, "Map")
    wait_for_script(page)
    page.touchscreen.tap(*spot(page, "E4"))
    expect(plan(page)).to_contain_text("B4 → E4")
    return page


def test_a_move_is_confirmed_while_the_map_catches_up_with_somebody_else(stage):
    page = about_to_move(stage)
    page.route("**/map/plan*", lambda _unanswered: None)
    with page.expect_request("**/map/plan*"):
        stage.do("roll", formula="d6")

    tap(plan(page).get_by_role("button", name="Move"))

    expect(token(page, "Hedgehog")).to_have_attribute("aria-label", re.compile("E4"))


@pytest.mark.parametrize(("next_square", "left"), [(None, ""), ("F5", "F5")])
def test_a_move_whose_answer_comes_after_its_news_lets_go_of_its_own_square(stage, next_square, left):
    page = about_to_move(stage)
    answers = []
    page.route("**/actions/move", lambda route: answers.append((route, route.fetch())))
    plan(page).get_by_role("button", name="Move").tap()
    expect(plan(page).get_by_role("button", name="Move")).to_have_count(0)
    if next_square:
        page.touchscreen.tap(*spot(page, next_square))
        expect(plan(page)).to_contain_text(f"E4 → {next_square}")
    while not answers:
        page.wait_for_timeout(50)

    [(route, answer)] = answers
    page.evaluate("document.addEventListener('played', () => document.body.classList.add('answered'))")
    route.fulfill(response=answer)

    expect(page.locator("body.answered")).to_be_attached()
    assert page.locator("#map-square").input_value() == left


def test_of_two_provoked_attacks_the_first_stays_in_view_and_then_the_second(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hedgehog", hp_max=30)
    stage.do("set_map", width=8, height=8)
    stage.do("place", actor=hero["id"], square="C3")
    foe(stage, "Goblin", "D3")
    foe(stage, "Orc", "D4")
    stage.do("initiative")
    stage.do("move", by="player", actor=hero["id"], path=["B3", "A3"])
    gm = stage.open("gm", phone=True, viewport={"width": 375, "height": 500})
    tab(gm, "Party")
    banners = gm.locator("[id^=opportunity-]")
    expect(banners).to_have_count(2)

    gm.evaluate("scrollTo(0, 500)")
    expect(banners.first).to_be_in_viewport(ratio=1)
    expect(banners.last).not_to_be_in_viewport()
    press(banners.first, "Let them go: Goblin → Hedgehog")
    expect(banners).to_have_count(1)
    expect(banners).to_be_in_viewport(ratio=1)


def test_a_page_that_has_a_map_opens_at_its_top(people):
    gm = people.open("Картограф", viewport={"width": 1280, "height": 400})
    gm.goto("/")
    with gm.expect_response("**/map/plan*"):
        gm.locator("form[data-game=rogues] button").click()
    assert gm.evaluate("scrollY") == 0


def test_a_new_map_comes_into_view_and_its_height_follows_a_picture(people, server):
    gm = Stage(people, server).open("gm", phone=True)
    tab(gm, "Preparation")
    press(gm, "Make a map")
    dialog(gm).locator("[name=height]").fill("50")
    confirm(gm, "Save")
    expect(gm.locator("#map-tools")).to_be_in_viewport()
    wait_for_script(gm)
    rows = gm.locator("#map-rows > *")
    press(gm, "Change the map")
    square = {"name": "hall.jpg", "mimeType": "image/jpeg", "buffer": picture(size=(300, 300))}
    dialog(gm).locator("[type=file]").set_input_files(square)
    confirm(gm, "Save")
    expect(rows).to_have_count(12)
    press(gm, "Change the map")
    dialog(gm).locator("[name=width]").fill("20")
    confirm(gm, "Save")
    expect(rows).to_have_count(20)


def test_the_largest_map_is_light_and_keeps_its_view(people, server):
    stage = Stage(people, server)
    stage.character("Hedgehog")
    stage.do("add_foes", name="Goblin ×39")
    walls = [f"{column}{row}" for column in "CFILORUX" for row in range(1, 61) if row % 4]
    stage.do("set_map", width=60, height=60, walls=walls)
    for side in ("party", "foes"):
        stage.do("drop_side", side=side)
    page = people.open(stage.names["gm"], phone=True)
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))  # noqa: PLW0108 - no built-ins here
    page.goto(f"{stage.url}#map", wait_until="networkidle")
    sizes = [request.sizes() for request in requests]
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) <= LIMIT

    view = "frame => [frame.scrollLeft, frame.scrollTop, frame.scrollWidth]"
    frame = page.locator("#map-frame")
    frame.scroll_into_view_if_needed()
    before, box = frame.evaluate(view), frame.bounding_box()
    pinch = {"x": box["x"] + 170, "y": box["y"] + 170, "scaleFactor": 1.5, "gestureSourceType": "touch"}
    page.context.new_cdp_session(page).send("Input.synthesizePinchGesture", pinch)
    zoomed = frame.evaluate(view)
    assert zoomed[2] > before[2]
    stage.do("add_foes", name="Troll")
    expect(page.locator("#foes")).to_contain_text("Troll")
    assert frame.evaluate(view) == zoomed

    frame.evaluate("frame => new Promise(done => { frame.addEventListener('scroll', done); frame.scrollTo(900, 700) })")
    looks_at = """frame => [
        frame.scrollWidth, frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2
    ]"""
    upright = frame.evaluate(looks_at)
    page.set_viewport_size({"width": 667, "height": 375})
    expect(frame).not_to_have_js_property("scrollLeft", 900)
    assert frame.evaluate(looks_at) == pytest.approx(upright, abs=2)


def test_the_zoom_outlasts_a_visit_to_another_page_but_not_the_map(people, server):
    stage = Stage(people, server)
    hero = stage.character("Hedgehog")
    stage.do("set_map", width=8, height=6)
    page = stage.open("player", hero, phone=True)
    frame = page.locator("#map-frame")
    tab(page, "Map")
    wait_for_script(page)
    press(page, "Zoom in")
    zoomed = frame.evaluate("frame => frame.scrollWidth")
    assert zoomed > frame.bounding_box()["width"]

    tab(page, "Party")
    tab(page, "Map")
    expect(frame).to_have_js_property("scrollWidth", zoomed)

    stage.do("set_map", width=9, height=6)
    expect(page.locator("#map-columns > *")).to_have_count(9)
    expect(frame).to_have_js_property("scrollWidth", frame.evaluate("frame => frame.clientWidth"))


def test_signing_out_forgets_the_view_of_the_map(people, server):
    stage = Stage(people, server)
    stage.do("set_map", width=8, height=6)
    page = stage.open("gm", phone=True)
    kept = "Object.keys(sessionStorage).filter(key => key.includes('/map/'))"
    tab(page, "Map")
    expect(page.locator("#main")).to_have_attribute("style", re.compile("--map-width"))
    assert page.evaluate(kept)

    page.locator(".masthead summary").click()
    press(page, "Sign out")
    page.wait_for_url("**/login/")
    assert page.evaluate(kept) == []
