"""What things take to carry, and how they wear out and are mended."""

from dataclasses import dataclass
from enum import StrEnum

from rules.errors import OverLimit, Refusal
from rules.errors import gettext_noop as _
from rules.rogues.abilities import defence

DEFAULT_QUALITY = 3
REPAIR_PERCENT = 10


class Kind(StrEnum):
    GEAR = "gear"
    WEAPON = "weapon"
    ARMOUR = "armour"
    HELMET = "helmet"
    SHIELD = "shield"
    GRIMOIRE = "grimoire"
    RING = "ring"


@dataclass(frozen=True)
class Repair:
    points: int
    quality: int
    cost: int


def capacity(constitution: int) -> int:
    return max(0, defence(constitution))


def entry_slots(slots: int, quantity: int = 1, bundle: int = 1) -> int:
    """A bundle that has been started takes as much room as a full one."""
    return slots * _divide_up(quantity, bundle)


def coin_slots(count: int, coins_per_slot: int) -> int:
    return _divide_up(count, coins_per_slot) if coins_per_slot else 0


def require_room(needed: int, free: int) -> None:
    """What takes no room always fits, even when `free` is below zero."""
    if needed > max(0, free):
        raise OverLimit(
            _("It does not fit. Slots needed: %(needed)s. Free slots: %(free)s."), needed=needed, free=max(0, free)
        )


def is_broken(quality: int) -> bool:
    return quality == 0


def worn_down(quality: int) -> int:
    return max(0, quality - 1)


def repair_cost(price: int, points: int) -> int:
    """The whole bill is rounded up to a tin, not each point."""
    return _divide_up(price * points * REPAIR_PERCENT, 100)


def repair(quality: int, quality_max: int, price: int, points: int | None = None) -> Repair:
    """Mend so many points, or all that are lost."""
    lost = quality_max - quality
    if not lost:
        raise Refusal(_("It needs no repair."))
    if points is None:
        points = lost
    if points > lost:
        raise Refusal(_("Repair only brings back lost quality. Points lost: %(lost)s."), lost=lost)
    return Repair(points, quality + points, repair_cost(price, points))


def _divide_up(amount: int, by: int) -> int:
    return -(-amount // by)
