"""What can be bought, and for how much."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType
from typing import Any

from rules.rogues.gear import DEFAULT_QUALITY, Kind, entry_slots
from rules.rogues.words import Words, fold, matches, read_table


class Shelf(StrEnum):
    WEAPONS = "weapons"
    ARMOUR = "armour"
    AMMUNITION = "ammunition"
    LIGHT = "light"
    TOOLS = "tools"
    FOOD = "food"
    CLOTHING = "clothing"
    ANIMALS = "animals"
    HIRELINGS = "hirelings"
    LODGING = "lodging"
    HOLDINGS = "holdings"


KINDS = {Shelf.WEAPONS: Kind.WEAPON, Shelf.ARMOUR: Kind.ARMOUR}
NOT_CARRIED = {Shelf.ANIMALS, Shelf.HIRELINGS, Shelf.LODGING, Shelf.HOLDINGS}


@dataclass(frozen=True)
class Ware:
    """`price` is in tin and buys one lot of `quantity` pieces."""

    key: str
    shelf: Shelf
    name: Words
    kind: Kind
    price: int
    slots: int
    quantity: int = 1
    bundle: int = 1
    quality: int = DEFAULT_QUALITY
    damage: str = ""
    zone: int | None = None
    ammunition: str = ""
    defence: int | None = None
    hit_dice: int = 0
    weapon: str = ""

    @property
    def ranged(self) -> bool:
        return self.zone is not None

    @property
    def stacks(self) -> bool:
        """Whether it is counted in bulk. Weapons and armour wear out one by one."""
        return self.kind is Kind.GEAR

    def cost(self, lots: int = 1, scale: int = 1) -> int:
        return self.price * scale * lots

    def piece_price(self, scale: int = 1) -> int:
        """Rounded down, so that a purchase is never worth more than was paid."""
        return self.cost(scale=scale) // self.quantity


@dataclass(frozen=True)
class Goods:
    """So many pieces of one ware."""

    ware: Ware
    quantity: int = 1

    @property
    def slots(self) -> int:
        return entry_slots(self.ware.slots, self.quantity, self.ware.bundle)


def in_lots(ware: Ware, lots: int) -> list[Goods]:
    """A purchase as one heap, or piece by piece where each wears out by itself."""
    return [Goods(ware, ware.quantity * lots)] if ware.stacks else [Goods(ware)] * lots


def full_bundle(key: str) -> Goods:
    return Goods(WARES[key], WARES[key].bundle)


def search(query: str = "", shelf: Shelf | None = None) -> list[Ware]:
    """A bow is found with its arrows."""
    found = [ware for ware in WARES.values() if matches(query, ware.name)]
    keys = {key for ware in found for key in (ware.key, ware.ammunition)}
    return [ware for ware in WARES.values() if shelf in (None, ware.shelf) and ware.key in keys]


def named(name: str) -> Ware | None:
    """The ware that is called just so, in either language."""
    return _BY_NAME.get(fold(name))


def meant_by(name: str) -> Ware | None:
    """The thing to carry that a typed name stands for. “Torch” will do for “Torch (1 hour)”."""
    ware = _BY_SHORT_NAME.get(" ".join(fold(name).split())) or named(name)
    return ware if ware and ware.shelf not in NOT_CARRIED else None


def _ware(key: str, shelf: Shelf, en: str, ru: str, **facts: Any) -> Ware:
    facts["kind"] = Kind(facts.get("kind", KINDS.get(shelf, Kind.GEAR)))
    facts.setdefault("slots", 0 if shelf in NOT_CARRIED else 1)
    return Ware(key, shelf, Words(en, ru), **facts)


WARES: Mapping[str, Ware] = MappingProxyType(
    {key: _ware(key, Shelf(shelf), **row) for shelf, rows in read_table("wares").items() for key, row in rows.items()}
)
WEAPONS = tuple(search(shelf=Shelf.WEAPONS))
_BY_NAME = {fold(name): ware for ware in WARES.values() for name in (ware.name.en, ware.name.ru)}
_BY_SHORT_NAME = {name.partition(" (")[0]: ware for name, ware in reversed(_BY_NAME.items())}
