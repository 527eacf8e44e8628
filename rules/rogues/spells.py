"""Level-less spells, the kind found in rings, with L worked out for whoever casts them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from types import MappingProxyType
from typing import Any

from rules.dice import Dice
from rules.rogues import levelled
from rules.rogues.abilities import Ability
from rules.rogues.words import Words, matches, plural, read_table

MINUTES_PER_LEVEL = 10
RANGE_FEET = 40
# The number of targets of a spell that takes in all who are near.
ANY = "any"

# L, Ld6, L+1 or L×10, however the times sign is typed; then, in the listed spells, the noun's plural forms.
AMOUNT = re.compile(
    r"""
    (?<!\w) L (?: [ ]?(?P<sign>[+×*xх])[ ]?(?P<number>[0-9]{1,6})(?![0-9dдк]) | (?=[dдк][0-9]) | (?![\w-]) )
    (?: [ ]\{ (?P<forms> [^{}|]+ (?:\|[^{}|]+){1,2} ) \} )?
    """,
    re.VERBOSE,
)


class Reach(StrEnum):
    SELF = "self"
    TOUCH = "touch"
    RANGE = "range"
    AS_WRITTEN = "as_written"


class OnResist(StrEnum):
    NONE = "none"
    HALF = "half"


@dataclass(frozen=True)
class Casting:
    """A spell as it comes out for one caster.

    With neither minutes nor rounds it is over at once. With no `max_targets` it takes any number.
    """

    name: str
    text: str
    minutes: int | None
    rounds: int | None
    reach: Reach
    range_feet: int | None
    resisted: bool
    max_targets: int | None = 1
    damage: str = ""
    healing: str = ""
    resist: Ability | None = None
    on_resist: OnResist = OnResist.NONE

    @property
    def heals_caster(self) -> bool:
        return bool(self.damage and self.healing)


@dataclass(frozen=True)
class Spell:
    key: str
    name: Words
    text: Words
    minutes_per_level: int = MINUTES_PER_LEVEL
    rounds: int | None = None
    reach: Reach = Reach.RANGE
    resisted: bool = False
    targets: str = "1"

    def cast_by(self, level: int, language: str | None) -> Casting:
        return Casting(
            name=self.name.said_in(language),
            text=AMOUNT.sub(lambda amount: _work_out(amount, level, language), self.text.said_in(language)),
            minutes=None if self.rounds else self.minutes_per_level * level or None,
            rounds=self.rounds,
            reach=self.reach,
            range_feet=RANGE_FEET if self.reach is Reach.RANGE else None,
            resisted=self.resisted,
            max_targets=None if self.targets == ANY else levelled.count_at(self.targets, level),
        )


def custom(name: str, text: str) -> Spell:
    """A spell of the GM's own, with the usual duration and range. Whether it can be resisted is the table's call."""
    return Spell("", Words(name, name), Words(text, text), resisted=True)


def written(name: str, text: str) -> Spell:
    """A grimoire's spell, which has no duration or range but what its text says."""
    return replace(custom(name, text), minutes_per_level=0, reach=Reach.AS_WRITTEN)


def roll(dice: Dice) -> Spell:
    return list(SPELLS.values())[dice.roll(1, len(SPELLS)).total - 1]


def search(query: str) -> list[Spell]:
    return [spell for spell in SPELLS.values() if matches(query, spell.name, spell.text)]


def _work_out(amount: re.Match[str], level: int, language: str | None) -> str:
    count = level
    if amount["sign"]:
        number = int(amount["number"])
        count = level + number if amount["sign"] == "+" else level * number
    if not amount["forms"]:
        return str(count)
    return f"{count} {plural(count, amount['forms'].split('|'), language)}"


def _spell(key: str, en: list[str], ru: list[str], reach: str = Reach.RANGE, **facts: Any) -> Spell:
    name, text = map(Words, en, ru)
    return Spell(key, name, text, reach=Reach(reach), **facts)


SPELLS: Mapping[str, Spell] = MappingProxyType({key: _spell(key, **row) for key, row in read_table("spells").items()})
