"""Buffs and debuffs: what they add up to, and how they run down."""

from collections.abc import Iterable, Mapping
from typing import Protocol

# The game's text gives no numbers for these, so they are ours.
READY: Mapping[str, Mapping[str, str | int]] = {
    "poison": {"damage": "1d4", "turns": 3},
    "burning": {"damage": "1d8", "turns": 2},
    "bleeding": {"damage": "2", "turns": 5},
    "blessed": {"stat": "luck", "value": 2, "turns": 3},
    "prone": {"stat": "ac", "value": -2, "turns": 2},
    "stunned": {"stat": "ac", "value": -4, "turns": 1},
}


class Effect(Protocol):
    @property
    def stat(self) -> str: ...
    @property
    def value(self) -> int: ...


def total_on(stat: str, effects: Iterable[Effect]) -> int:
    """`stat` may be `ac`. On any other, the sum changes checks only."""
    return sum(effect.value for effect in effects if effect.stat == stat)


def run_down(turns: int | None, passed: int = 1) -> int | None:
    """The turns left after these. At 0 the effect ends; with no count it lasts until removed."""
    return None if turns is None else max(0, turns - passed)
