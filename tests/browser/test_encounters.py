from playwright.sync_api import expect

from tests.browser.stage import Stage, confirm, dialog, log, press
from tests.browser.test_effort import count_taps

POST = "[b]Name:[/b] Marta\nHP: 6/9\nStrength 12/+2"
CELLS = "Name\tHD\tAC\tDamage\nBarrow wight\t3\t14\t1d8\nCave rat\t1\t11\t1d4"


def paste_hero(player, stage):
    player.goto(f"{stage.url}characters/new/")
    player.get_by_label("Your sheet").fill(POST)
    press(player, "Read the sheet")
    expect(dialog(player).locator("[name=name]")).to_have_value("Marta")
    press(dialog(player), "Create", exact=False)
    player.wait_for_url(lambda url: "/new/" not in url)
    (hero,) = stage.api(f"campaigns/{stage.id}")["characters"]
    assert (hero["name"], hero["hp"], hero["strength"]) == ("Marta", 6, 2)
    return hero


def paste_foes(gm, stage):
    gm.goto(f"{stage.url}library/foes/import")
    gm.get_by_label("Paste the cells").fill(CELLS)
    press(gm, "Add to the library: 2")
    gm.wait_for_url(lambda url: "/import" not in url)


def prepare(gm, stage, name, text, notes, foes, item):
    gm.goto(f"{stage.url}encounters/")
    press(gm.locator("#encounters"), "A new encounter")
    for field, value in {"name": name, "text": text, "gm_notes": notes}.items():
        dialog(gm).locator(f"[name={field}]").fill(value)
    confirm(gm, "Add")
    expect(gm.get_by_role("heading", name=name)).to_be_visible()
    for card, button, named in (("#foes", "Add: Foes", foes), ("#loot", "A new item", item)):
        press(gm.locator(card), button)
        dialog(gm).locator("[name=name]").fill(named)
        confirm(gm, "Add")
        expect(gm.locator(card)).to_contain_text(named.split()[0])


def test_one_room_is_started_and_players_find_no_trace_of_the_other(people, server):
    stage = Stage(people, server)
    gm, player = stage.open("gm"), stage.open("player", phone=True)
    hero = paste_hero(player, stage)
    paste_foes(gm, stage)
    player.goto(stage.url)
    received = []
    player.on("response", received.append)
    crypt = ("Crypt", "Cold mist creeps.", "The third slab tilts.", "Ghoul ×2", "Diadem")
    prepare(gm, stage, "Guardroom", "Dice rattle here.", "They are drunk.", "Goblin ×3", "Flagon")
    prepare(gm, stage, *crypt)
    press(gm.locator("#foes"), "From the library: Foes")
    dialog(gm).get_by_label("Find by name").fill("wight")
    expect(dialog(gm)).not_to_contain_text("Cave rat")
    confirm(gm, "Barrow wight")
    expect(gm.locator("#foes")).to_contain_text("Barrow wight")

    gm.goto(stage.url)
    taps = count_taps(gm)
    press(gm.locator("#encounters"), "Start: Guardroom")
    expect(log(player)).to_contain_text("Dice rattle here.")
    expect(player.locator("#foes .row")).to_have_count(3)
    assert len(taps) == 1
    assert "Flagon" not in player.content()
    press(gm.locator("#encounters"), "Loot to the stash: Guardroom")
    expect(player.locator("#stash")).to_contain_text("Flagon")
    expect(gm.locator("#encounters")).to_have_text("Next up: Crypt Start")

    seen = [each.text() for each in received if "since=" in each.url]
    assert seen
    api = f"campaigns/{stage.id}"
    seen += [str(stage.api(path, by="player")) for path in (api, f"{api}/events")]
    for path in (
        "",
        "log",
        "log/filters",
        "log?search=mist",
        f"characters/{hero['id']}/",
        f"actions/attack?actor={hero['id']}",
    ):
        answer = player.request.get(stage.url + path)
        assert answer.ok
        seen.append(answer.text())
    secrets = [*crypt, "Ghoul", "Barrow wight", "Guardroom", "They are drunk."]
    assert [secret for secret in secrets if secret in "".join(seen)] == []
