"""A d20 and a bonus, against 15."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rules import odds
from rules.dice import Dice, Roll

DIFFICULTY = 15


class Edge(StrEnum):
    """Advantage and disadvantage cancel and do not stack, so a roll has one of them or none."""

    NONE = ""
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"

    @property
    def opposite(self) -> Edge:
        return {Edge.ADVANTAGE: Edge.DISADVANTAGE, Edge.DISADVANTAGE: Edge.ADVANTAGE}.get(self, self)

    @property
    def die(self) -> odds.Distribution:
        return {Edge.ADVANTAGE: odds.BEST_OF_TWO, Edge.DISADVANTAGE: odds.WORST_OF_TWO}.get(self, odds.D20)


@dataclass(frozen=True)
class Throw:
    """One side's d20, and what was added to it."""

    roll: Roll
    bonus: int
    modifier: int

    @property
    def face(self) -> int:
        return self.roll.total

    @property
    def total(self) -> int:
        return self.face + self.bonus + self.modifier


@dataclass(frozen=True)
class Check:
    throw: Throw
    success: bool


def throw(bonus: int, dice: Dice, edge: Edge = Edge.NONE, modifier: int = 0) -> Throw:
    roll = dice.roll(2 if edge else 1, 20)
    return Throw(roll.keep_lowest() if edge is Edge.DISADVANTAGE else roll.keep_highest(), bonus, modifier)


def check(bonus: int, dice: Dice, edge: Edge = Edge.NONE, modifier: int = 0) -> Check:
    """Only the total decides: a 20 or a 1 is nothing special here."""
    thrown = throw(bonus, dice, edge, modifier)
    return Check(thrown, success=thrown.total > DIFFICULTY)


def chance(bonus: int, edge: Edge = Edge.NONE, modifier: int = 0) -> Fraction:
    return odds.above(edge.die, DIFFICULTY - bonus - modifier)
