from playwright.sync_api import expect


def test_chain_lightning_takes_two_taps_and_one_a_target_and_a_grenade_two(people, server):
    gm = server.visitor("Stormcaller")
    campaign = gm.api("campaigns", {"name": "Storm", "game": "fateclock"}).json
    characters = f"campaigns/{campaign['id']}/characters"
    chain = {"name": "Chain", "cost": 4, "damage": "1d20", "max_targets": 2}
    bomb = {"name": "Bomb", "kind": "consumable", "damage": "1d6"}
    mage = gm.api(characters, {"name": "Vega", "powers": [chain], "items": [bomb]}).json
    for name in ("Hound", "Rat"):
        gm.api(characters, {"name": name, "role": "foe", "hp_base": 99})
    page = people.open("Stormcaller", phone=True)
    page.goto(mage["url"])
    dialog, arsenal = page.get_by_role("dialog"), page.locator("#arsenal")

    arsenal.get_by_role("button", name="Chain").click()
    dialog.get_by_label("Hound").check()
    dialog.get_by_label("Rat").check()
    dialog.get_by_role("button", name="Use it").click()
    expect(page.locator("#footer")).to_contain_text("SP: 6/10")
    expect(page.locator("#result")).to_contain_text("Hound")
    expect(page.locator("#result")).to_contain_text("Rat")

    arsenal.get_by_role("button", name="Bomb").click()
    dialog.get_by_role("button", name="Rat").click()
    expect(arsenal.get_by_role("button", name="Bomb")).to_have_count(0)
