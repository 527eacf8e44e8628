from playwright.sync_api import expect


def test_choosing_a_weapon_brings_its_damage_into_view(people, server):
    gm = server.visitor("Armourer")
    campaign = gm.api("campaigns", {"name": "Depot", "game": "fateclock"}).json
    page = people.open("Armourer", phone=True)
    page.goto(gm.api(f"campaigns/{campaign['id']}/characters", {"name": "Lyra"}).json["url"])
    page.locator("button[hx-get*='add_item']").first.click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Kind").select_option("weapon")
    expect(dialog.get_by_label("Damage")).to_be_visible()
    expect(dialog.get_by_label("Damage")).to_have_value("1d20")
