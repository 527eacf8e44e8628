"""A formula of dice and numbers, and how it is rolled."""

import operator
from dataclasses import dataclass

from rules.dice import Dice, Die

_RELATIONS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}


@dataclass(frozen=True)
class RolledTerm:
    sign: int
    dice: tuple[Die, ...]
    number: int
    factor: int

    @property
    def value(self) -> int:
        return self.sign * (self.number + sum(die.face for die in self.dice if die.kept)) * self.factor


@dataclass(frozen=True)
class Outcome:
    terms: tuple[RolledTerm, ...]
    total: int

    @property
    def dice(self) -> list[Die]:
        return [die for term in self.terms for die in term.dice]


@dataclass(frozen=True)
class Term:
    """`count` dice, or with none of them a plain `number`."""

    sign: int = 1
    number: int = 0
    count: int = 0
    sides: int = 0
    keep: str = ""
    kept: int = 0
    factor: int = 1

    def __str__(self) -> str:
        text = f"{self.count}d{self.sides}" if self.count else str(self.number)
        if self.keep:
            text += f"{self.keep}{self.kept}"
        if self.factor != 1:
            text += f"*{self.factor}"
        return ("-" if self.sign < 0 else "+") + text

    def roll(self, dice: Dice) -> RolledTerm:
        roll = dice.roll(self.count, self.sides)
        if self.keep:
            roll = roll.keep_highest(self.kept) if self.keep == "kh" else roll.keep_lowest(self.kept)
        return RolledTerm(self.sign, roll.dice, self.number, self.factor)


@dataclass(frozen=True)
class Comparison:
    relation: str
    number: int

    def __str__(self) -> str:
        return f"{self.relation}{self.number}"

    def holds(self, total: int) -> bool:
        return bool(_RELATIONS[self.relation](total, self.number))


@dataclass(frozen=True)
class Formula:
    terms: tuple[Term, ...]
    reason: str = ""
    comparison: Comparison | None = None

    def __str__(self) -> str:
        return "".join(map(str, self.terms)).removeprefix("+") + str(self.comparison or "")

    def roll(self, dice: Dice) -> Outcome:
        terms = tuple(term.roll(dice) for term in self.terms)
        return Outcome(terms, sum(term.value for term in terms))
