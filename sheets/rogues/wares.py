"""The catalogue's wares as lines of a sheet and of the shop, in the user's language."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from django.utils.translation import get_language, gettext, ngettext, pgettext_lazy

from rules.notation import parse
from rules.rogues import creation
from rules.rogues.armour import ORDER_OF_WEAR
from rules.rogues.catalogue import WARES, Goods, Shelf, Ware
from rules.rogues.gear import Kind
from sheets.library.offers import key_of
from sheets.rogues.models import Item
from sheets.words import times

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# So much of a description fits a line of the shop.
BLURB = 120
SHELVES: dict[str, StrOrPromise] = {
    Shelf.WEAPONS: pgettext_lazy("shelf", "Weapons"),
    Shelf.ARMOUR: pgettext_lazy("shelf", "Armour"),
    Shelf.AMMUNITION: pgettext_lazy("shelf", "Ammunition"),
    Shelf.LIGHT: pgettext_lazy("shelf", "Light"),
    Shelf.TOOLS: pgettext_lazy("shelf", "Tools and gear"),
    Shelf.FOOD: pgettext_lazy("shelf", "Food"),
    Shelf.CLOTHING: pgettext_lazy("shelf", "Clothing"),
    Shelf.ANIMALS: pgettext_lazy("shelf", "Animals"),
    Shelf.HIRELINGS: pgettext_lazy("shelf", "Hirelings"),
    Shelf.LODGING: pgettext_lazy("shelf", "At the inn"),
    Shelf.HOLDINGS: pgettext_lazy("shelf", "Carts, ships and houses"),
}


@dataclass(frozen=True)
class Offer:
    """A line of the shop. `held` is how many the buyer has already."""

    key: str
    shelf: str
    name: str
    particulars: str
    cost: int
    held: int
    is_carried: bool
    lot: int = 1


def offer(ware: Ware, cost: int, carried: Sequence[Item]) -> Offer:
    held = sum(item.quantity for item in carried if ware.name.is_spelled(item.name))
    details = particulars(ware)
    if ware.ammunition:
        details += " · " + gettext("needs: %(ammunition)s") % {"ammunition": name_of(WARES[ware.ammunition]).lower()}
    return Offer(
        ware.key, str(SHELVES[ware.shelf]), name_of(ware), details, cost, held, bool(ware.slots), ware.quantity
    )


def shared_offer(item: Item, lots: int, carried: Sequence[Item]) -> Offer:
    """A line for an item of the GM's library."""
    held = sum(each.quantity for each in carried if each.name == item.name)
    details = _listed(
        item.is_weapon and item.damage,
        item.kind in ORDER_OF_WEAR and _armour(item.kind, item.defence),
        _pack_of(item.quantity),
        _slots(item.slots_taken),
        shorten(item.description[: BLURB * 2], BLURB, placeholder="…"),
    )
    cost = item.value * lots
    return Offer(
        key_of(item), gettext("From the GM"), item.name, details, cost, held, is_carried=True, lot=item.quantity
    )


def name_of(ware: Ware, carried: Sequence[Item] = ()) -> str:
    """A sheet keeps to the name that it already uses, whichever language buys more."""
    in_use = (name for item in carried for name in (item.name, item.ammunition))
    return next(filter(ware.name.is_spelled, in_use), ware.name.said_in(get_language()))


def label(goods: Goods) -> str:
    return times(name_of(goods.ware), goods.quantity)


def item_fields(goods: Goods, scale: int, carried: Sequence[Item] = ()) -> dict[str, Any]:
    ware = goods.ware
    fields: dict[str, Any] = {
        "name": name_of(ware, carried),
        "kind": ware.kind.value,
        "quantity": goods.quantity,
        "slots": ware.slots,
        "bundle": ware.bundle,
        "price": ware.piece_price(scale),
        "quality": ware.quality,
        "quality_max": ware.quality,
        "damage": ware.damage,
        "ration": ware is creation.RATIONS.ware,
    }
    if ware.ranged:
        fields |= {"ranged": True, "zone": ware.zone, "ammunition": name_of(WARES[ware.ammunition], carried)}
    if ware.defence:
        fields["defence"] = ware.defence
    return fields


def numbers(ware: Ware, scale: int) -> dict[str, Any]:
    """What a thing typed in under this ware's name is likely to have."""
    fields = item_fields(Goods(ware, ware.quantity), scale)
    unsuggested = {"name", "quality"} if ware.quantity > 1 else {"name", "quality", "quantity"}
    return {name: value for name, value in fields.items() if name not in unsuggested}


def particulars(ware: Ware) -> str:
    """What a buyer wants to know besides the price."""
    if ware.shelf is Shelf.HIRELINGS:
        return gettext("a henchman; the price is a day's wage")
    if ware.shelf is Shelf.ANIMALS:
        return gettext("living property, %(hp)s HP") % {"hp": creation.animal(ware).hp}
    is_bundled = ware.bundle > ware.quantity
    return _listed(
        ware.damage and parse(ware.damage),
        ware.defence and _armour(ware.kind, ware.defence),
        ware.defence and gettext("quality %(quality)s") % {"quality": ware.quality},
        _pack_of(ware.quantity),
        gettext("%(count)s to a slot") % {"count": ware.bundle} if is_bundled else ware.slots and _slots(ware.slots),
    )


def _listed(*parts: object) -> str:
    return ", ".join(str(part) for part in parts if part)


def _armour(kind: str, defence: int) -> str:
    return gettext("armour %(defence)s") % {"defence": defence if kind == Kind.ARMOUR else f"+{defence}"}


def _pack_of(count: int) -> str:
    return gettext("a pack of %(count)s") % {"count": count} if count > 1 else ""


def _slots(count: int) -> str:
    return ngettext("%(count)s slot", "%(count)s slots", count) % {"count": count}
