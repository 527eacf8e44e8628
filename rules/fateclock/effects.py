"""Buffs and debuffs: what they add up to, and how they run down."""

from collections.abc import Iterable
from typing import Protocol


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
