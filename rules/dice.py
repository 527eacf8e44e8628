"""Dice that fall as their source says, and remember how they fell."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from rules.errors import BadInput
from rules.errors import gettext_noop as _


@dataclass(frozen=True)
class Die:
    sides: int
    face: int
    entered: bool = False
    kept: bool = True


@dataclass(frozen=True)
class Roll:
    """Dice thrown together, in order, dropped ones too."""

    dice: tuple[Die, ...]

    @property
    def total(self) -> int:
        return sum(die.face for die in self.dice if die.kept)

    def keep_highest(self, count: int = 1) -> Roll:
        return self._keep(count, highest=True)

    def keep_lowest(self, count: int = 1) -> Roll:
        return self._keep(count, highest=False)

    def _keep(self, count: int, *, highest: bool) -> Roll:
        ranked = sorted(range(len(self.dice)), key=lambda place: self.dice[place].face, reverse=highest)
        kept = set(ranked[:count])
        return Roll(tuple(replace(die, kept=place in kept) for place, die in enumerate(self.dice)))


class Dice:
    """The dice of one action: the faces that were entered, then whatever `source(sides)` gives."""

    def __init__(self, source: Callable[[int], int], entered: Iterable[int] = ()) -> None:
        self._source = source
        self._entered = deque(entered)
        self.thrown: list[Die] = []

    def roll(self, count: int, sides: int) -> Roll:
        dice = tuple(self._throw(sides) for _place in range(count))
        self.thrown.extend(dice)
        return Roll(dice)

    def require_all_used(self) -> None:
        if self._entered:
            faces = ", ".join(map(str, self._entered))
            raise BadInput(_("More dice were entered than this action throws. Left over: %(faces)s."), faces=faces)

    def _throw(self, sides: int) -> Die:
        if not self._entered:
            return Die(sides, self._source(sides))
        face = self._entered.popleft()
        if not 1 <= face <= sides:
            raise BadInput(_("A d%(sides)s has no face %(face)s."), sides=sides, face=face)
        return Die(sides, face, entered=True)
