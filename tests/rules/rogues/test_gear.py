from dataclasses import dataclass

import pytest

from rules.errors import OverLimit, Refusal
from rules.rogues import gear
from rules.rogues.armour import armour_defence, protecting


@dataclass
class Piece:
    kind: str
    defence: int = 1
    quality: int = 1
    quantity: int = 1
    equipped: bool = True


@pytest.mark.parametrize(("quantity", "taken"), [(0, 0), (1, 2), (20, 2), (21, 4)])
def test_a_started_bundle_takes_its_whole_room(quantity, taken):
    assert gear.entry_slots(2, quantity, bundle=20) == taken


@pytest.mark.parametrize(("count", "per_slot", "taken"), [(10**6, 0, 0), (0, 100, 0), (100, 100, 1), (101, 100, 2)])
def test_coins_weigh_only_by_house_rule(count, per_slot, taken):
    assert gear.coin_slots(count, per_slot) == taken


def test_slots_are_the_constitution_defence():
    assert [gear.capacity(bonus) for bonus in (-12, -2, 0, 10)] == [0, 8, 10, 20]


def test_what_does_not_fit_is_refused_with_the_free_slots():
    gear.require_room(2, free=2)
    gear.require_room(0, free=-3)
    with pytest.raises(OverLimit, match="Free slots: 2"):
        gear.require_room(3, free=2)
    with pytest.raises(OverLimit, match="Free slots: 0"):
        gear.require_room(1, free=-3)


def test_quality_stops_at_nothing():
    assert [gear.worn_down(quality) for quality in (2, 1, 0)] == [1, 0, 0]


@pytest.mark.parametrize(("price", "points", "cost"), [(60, 1, 6), (5, 1, 1), (5, 2, 1), (5, 3, 2), (0, 3, 0)])
def test_the_whole_repair_bill_is_rounded_up(price, points, cost):
    assert gear.repair(0, 3, price, points) == gear.Repair(points, points, cost)


def test_repair_stops_at_the_maximum():
    assert gear.repair(1, 3, 100) == gear.Repair(points=2, quality=3, cost=20)
    with pytest.raises(Refusal, match="Points lost: 2"):
        gear.repair(1, 3, 100, points=3)
    with pytest.raises(Refusal, match="no repair"):
        gear.repair(3, 3, 100)


@pytest.mark.parametrize(
    ("carried", "defence"),
    [
        ([], 11),
        ([Piece("helmet"), Piece("shield")], 13),
        ([Piece("shield"), Piece("shield")], 12),
        ([Piece("armour", 12), Piece("armour", 15)], 15),
        ([Piece("armour", 12), Piece("armour", 15, quality=0)], 12),
        ([Piece("armour", 15, equipped=False), Piece("helmet", quality=0), Piece("weapon")], 11),
    ],
)
def test_armour_defence(carried, defence):
    assert armour_defence(carried) == defence


def test_poor_armour_does_not_lower_a_thick_hide():
    assert armour_defence([Piece("armour", 12), Piece("shield")], base=14) == 15


def test_wear_falls_on_body_armour_then_the_shield_then_the_helmet():
    helmet, shield, mail = Piece("helmet"), Piece("shield"), Piece("armour", 14)
    assert protecting([helmet, shield, Piece("armour", 12), mail]) == [mail, shield, helmet]
