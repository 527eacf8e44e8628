import pytest

from rules.rogues import catalogue
from rules.rogues.catalogue import WARES, WEAPONS, Goods, Shelf
from rules.rogues.gear import Kind
from rules.rogues.words import read_table


def found(query, shelf=None):
    return [ware.key for ware in catalogue.search(query, shelf)]


@pytest.mark.parametrize("query", ["верёвка", "вере\u0308вка", "ВЕРЕВ", "  Rope ", "50 верев"])
def test_search_ignores_language_case_order_and_the_dots_on_yo(query):
    assert found(query) == ["rope"]


def test_search_can_keep_to_one_shelf():
    assert found("лук") == ["bow", "arrows", "onions"]
    assert found("лук", Shelf.WEAPONS) == ["bow"]


def test_no_ware_hides_another():
    listed = sum(len(shelf) for shelf in read_table("wares").values())
    assert len(WARES) == len({ware.name.en for ware in WARES.values()}) == listed
    assert len({ware.name.ru for ware in WARES.values()}) == listed


def test_magic_is_never_for_sale():
    assert not {Kind.GRIMOIRE, Kind.RING} & {ware.kind for ware in WARES.values()}


def test_each_ranged_weapon_has_its_zone_and_ammunition_on_sale():
    ranged = {ware.key: (ware.zone, WARES[ware.ammunition].key) for ware in WEAPONS if ware.ranged}
    assert ranged == {"sling": (20, "bullets"), "bow": (30, "arrows"), "crossbow": (30, "bolts")}


def test_the_scale_multiplies_the_price():
    assert WARES["sword"].cost(lots=2, scale=10) == 200


def test_pieces_are_never_worth_more_than_their_lot():
    assert [WARES["arrows"].piece_price(scale) for scale in (1, 10, 100)] == [0, 2, 25]


def test_five_torches_share_a_slot_and_a_cart_takes_none():
    assert [Goods(WARES["torch"], count).slots for count in (5, 6)] == [1, 2]
    assert Goods(WARES["cart"]).slots == 0
