"""The tables that a new character is rolled on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rules.dice import Dice
from rules.rogues.catalogue import Goods, full_bundle
from rules.rogues.words import Words, read_table

Row = TypeVar("Row")


@dataclass(frozen=True)
class TraitTable:
    heading: Words
    rows: tuple[Words, ...]


def roll_on(rows: Sequence[Row], dice: Dice) -> Row:
    """A table has one row for each face of its die."""
    return rows[dice.roll(1, len(rows)).total - 1]


def _gear_table(rows: list[str | dict[str, Any]]) -> tuple[tuple[Goods, ...], ...]:
    faces: list[tuple[Goods, ...]] = []
    for row in rows:
        keys, span = ([row], 1) if isinstance(row, str) else (row["wares"], row["faces"])
        faces += [tuple(map(full_bundle, keys))] * span
    return tuple(faces)


def _trait_table(en: str, ru: str, rows: list[list[Any]]) -> TraitTable:
    faces: list[Words] = []
    for row_en, row_ru, *span in rows:
        faces += [Words(row_en, row_ru)] * (span[0] if span else 1)
    return TraitTable(Words(en, ru), tuple(faces))


_gear = read_table("starting_gear")
STARTING_GEAR = tuple(_gear_table(_gear["tables"][name]) for name in _gear["order"])
TRAITS = tuple(_trait_table(**table) for table in read_table("traits").values())
NAMES = tuple(Words(*name) for name in read_table("names")["names"])
