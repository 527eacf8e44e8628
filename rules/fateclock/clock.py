"""The Fate Clock: grains fall until it strikes."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.errors import BadInput
from rules.errors import gettext_noop as _
from rules.fateclock.house_rules import HouseRules


@dataclass(frozen=True)
class Strike:
    face: int
    fate: str


@dataclass(frozen=True)
class Grain:
    clock: int
    strike: Strike | None = None


def grain_falls(*, hero: bool, by_player: bool, rolled: bool, summoned: bool = False) -> bool:
    """For whatever a hero does, whoever presses the button, and a player's other rolls. Never for the summoned."""
    return hero or (by_player and rolled and not summoned)


def drop_grain(clock: int, house: HouseRules, dice: Dice) -> Grain:
    if clock + 1 < house.clock_size:
        return Grain(clock + 1)
    face = dice.roll(1, 100).total
    return Grain(0, Strike(face, "bad" if face <= house.bad_fate_up_to else "good"))


def take_back(clock: int, moved: int, house: HouseRules) -> int:
    """Undo a move of the clock and keep the grains that fell since, as far as the dial holds them."""
    # A house rule may have made the dial smaller than what the clock showed.
    most = max(house.clock_size - 1, clock, -moved)
    return max(0, min(clock - moved, most))


def require_on_dial(value: int, house: HouseRules) -> None:
    if not 0 <= value < house.clock_size:
        raise BadInput(_("The clock shows from 0 to %(last)s."), last=house.clock_size - 1)
