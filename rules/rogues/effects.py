"""How conditions and running spells run down. Time is counted in rounds of ten seconds."""

from __future__ import annotations

from enum import StrEnum

MINUTE = 6
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Unit(StrEnum):
    ROUNDS = "rounds"
    MINUTES = "minutes"

    @property
    def length(self) -> int:
        return MINUTE if self is Unit.MINUTES else 1


def in_rounds(amount: int, unit: Unit) -> int:
    return amount * unit.length


def in_units(rounds: int, unit: Unit) -> int:
    """A minute that has begun still counts."""
    return -(-rounds // unit.length)


def run_down(rounds_left: int, passed: int) -> int:
    """At 0 the effect has ended."""
    return max(0, rounds_left - passed)
