"""Armour defence, and which piece takes a critical hit."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from rules.rogues.gear import Kind, is_broken

UNARMOURED = 11
ORDER_OF_WEAR = (Kind.ARMOUR, Kind.SHIELD, Kind.HELMET)


class Piece(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def defence(self) -> int: ...
    @property
    def quality(self) -> int: ...
    @property
    def quantity(self) -> int: ...
    @property
    def equipped(self) -> bool: ...


P = TypeVar("P", bound=Piece)


def usual_defence(kind: str) -> int:
    """For a piece whose defence was not given."""
    return UNARMOURED if kind == Kind.ARMOUR else 1


def protecting(carried: Iterable[P]) -> list[P]:
    """The best worn, unbroken piece of each kind. A critical hit falls on the first of them."""
    worn = [piece for piece in carried if piece.equipped and piece.quantity and not is_broken(piece.quality)]
    by_kind = ([piece for piece in worn if piece.kind == kind] for kind in ORDER_OF_WEAR)
    return [max(pieces, key=lambda piece: piece.defence) for pieces in by_kind if pieces]


def counting(carried: Iterable[P], base: int) -> list[P]:
    """The pieces that add up to armour defence. Body armour below the base is not one of them."""
    return [piece for piece in protecting(carried) if piece.kind != Kind.ARMOUR or piece.defence >= base]


def armour_defence(carried: Iterable[Piece], base: int = UNARMOURED) -> int:
    """Body armour replaces a lower base; a shield and a helmet add to it."""
    bonuses: dict[str, int] = {piece.kind: piece.defence for piece in counting(carried, base)}
    return bonuses.pop(Kind.ARMOUR, base) + sum(bonuses.values())
