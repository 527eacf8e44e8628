import pytest
from django.utils import translation

from rules.rogues.catalogue import WARES


@pytest.fixture
def buyer(rogues):
    return rogues.character("Ёжик", by="player", gold=5, charisma=1)


def buy(table, buyer, ware, **fields):
    return table.do("buy", **{"by": "player", "actor": buyer, "ware": ware} | fields)


def pack(table, character):
    return [(item.name, item.quantity) for item in table.fresh(character).inventory]


def followers(table):
    return [each for each in table.party().in_play if each.is_follower]


def test_buying_makes_change_and_puts_the_item_on_the_sheet(rogues, buyer):
    event = buy(rogues, buyer, "bow")
    bow, buyer = rogues.entry(buyer, "Bow"), rogues.fresh(buyer)
    assert (buyer.gold, buyer.silver, buyer.tin) == (4, 8, 5)
    assert (bow.kind, bow.damage, bow.slots, bow.ranged, bow.price) == ("weapon", "1d6", 2, True, 15)
    assert "Bow, 1 silver 5 tin" in rogues.read(event, by="other")["text"]


def test_bought_armour_protects(rogues, buyer):
    buy(rogues, buyer, "gambeson")
    buy(rogues, buyer, "shield")
    assert rogues.fresh(buyer).armour == 13


def test_what_is_bought_joins_its_stack(rogues, buyer):
    for ware, quantity in [("torch", 2), ("dagger", 2), ("torch", 3)]:
        buy(rogues, buyer, ware, quantity=quantity)
    assert pack(rogues, buyer) == [("Torch (1 hour)", 5), ("Dagger", 2)]


def test_a_full_pack_still_takes_what_fits_in_a_started_bundle(rogues, buyer):
    buy(rogues, buyer, "torch", quantity=46)
    buy(rogues, buyer, "torch", quantity=4)
    assert "Free slots: 0" in rogues.refused("buy", by="player", actor=buyer, ware="torch").message


def test_the_whole_purchase_must_fit_unless_the_gm_insists(rogues, buyer):
    refusal = rogues.refused("buy", by="player", actor=buyer, ware="halberd", quantity=4)
    assert (refusal.status, refusal.message) == (409, "It does not fit. Slots needed: 12. Free slots: 10.")
    assert buy(rogues, buyer, "halberd", quantity=4, by="gm", force=True).forced


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"ware": "full-plate"}, 409),
        ({"ware": "grimoire"}, 400),
        ({"ware": "rope", "quantity": 0}, 400),
        ({"ware": "chicken", "quantity": 51}, 400),
        ({"ware": "rope", "by": "other"}, 403),
    ],
)
def test_refused_purchases(rogues, buyer, fields, status):
    assert rogues.refused("buy", **{"by": "player", "actor": buyer} | fields).status == status


def test_the_price_scale_raises_the_cost_and_the_items_worth(new_table):
    table = new_table("rogues", price_scale=100)
    buyer = table.character(by="player", gold=12)
    buy(table, buyer, "sword")
    assert (table.fresh(buyer).purse, table.entry(buyer, "Sword").price) == (200, 1000)


def test_a_bow_shoots_arrows_bought_in_another_language(rogues, buyer, ogre):
    with translation.override("ru"):
        buy(rogues, buyer, "bow")
    buy(rogues, buyer, "arrows")
    rogues.do("attack", actor=buyer, target=ogre, weapon=rogues.entry(buyer, "Лук"), dice=[2])
    assert pack(rogues, buyer) == [("Лук", 1), ("Стрелы", 19)]


def test_animals_become_living_property_that_the_buyer_runs(rogues, buyer):
    buy(rogues, buyer, "goat", quantity=2, by="gm")
    goats = followers(rogues)
    assert [(goat.name, goat.role, goat.price) for goat in goats] == [
        ("Goat", "property", 10),
        ("Goat 2", "property", 10),
    ]
    assert all(goat.is_run_by(rogues.member("player")) for goat in goats)


def test_a_foe_keeps_no_animals(rogues):
    foe = rogues.character("Bandit", role="foe", gold=1)
    assert rogues.refused("buy", actor=foe, ware="goat").status == 409


def test_a_hireling_is_a_rolled_henchman_within_the_charisma_limit(rogues, buyer):
    buy(rogues, buyer, "archer")
    (archer,) = followers(rogues)
    assert (archer.role, archer.inventory[0].name, archer.notes) == ("henchman", "Bow", "Archer. A day's wage: 3 tin")
    assert "Charisma" in rogues.refused("buy", by="player", actor=buyer, ware="scribe").message


def test_a_night_at_the_inn_is_only_paid_for(rogues, buyer):
    buy(rogues, buyer, "room")
    assert (rogues.fresh(buyer).purse, pack(rogues, buyer)) == (498, [])


@pytest.mark.parametrize("ware", ["rope", "donkey", "archer"])
def test_undo_returns_the_money_and_takes_the_purchase_back(rogues, buyer, ware):
    before = rogues.state()
    rogues.do("undo", event=buy(rogues, buyer, ware))
    assert rogues.state() == before


def test_every_ware_can_be_bought(rogues, settings):
    settings.ACTIONS_PER_MINUTE = 0
    buyer = rogues.character(gold=100_000)
    for key in WARES:
        rogues.do("buy", actor=buyer, ware=key, force=True)
    assert rogues.fresh(buyer).purse == 10_000_000 - sum(ware.price for ware in WARES.values())


def test_the_dialog_lists_what_the_search_finds(rogues, buyer):
    page = rogues.dialog("buy", by="player", actor=buyer, search="ВЕРЕВКА").text
    assert page.count('id="ware-') == 1
    assert "Rope (50 ft)" in page
    assert rogues.dialog("buy", by="player", actor=buyer).text.count('id="ware-') == len(WARES)


def test_a_bow_says_what_it_shoots(rogues, buyer):
    assert "1d8, 3 slots · needs: crossbow bolts" in rogues.dialog("buy", actor=buyer, search="crossbow").text
