"""Finding the row of headings, and what each of them means."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rules.tables.cells import HEADING_LENGTH, Reader, key_of

# How far down the headings are looked for, blank rows aside.
TITLE_ROWS = 50
NAME = "name"

# Short forms that hold in any game, by column.
COMMON = {
    NAME: "имя, название, наименование, title",
    "description": "desc, text, effect, notes, note, details, опис, текст, эффект, заметки, примечание, примечания",
    "gm_notes": "notes, note, comment, description, заметки, примечание, примечания, комментарий, описание",
    "damage": "damage, dmg, dam, урон, повреждения, вред",
    "kind": "type, category, тип, вид, категория",
    "quantity": "qty, count, amount, кол-во, кол, шт, штук",
    "level": "lvl, lv, ур",
    "max_targets": "targets, target, целей, цели, цель, число целей",
    "ranged": "дальнобойное, дальний бой, стрелковое",
    "strength": "str, сил",
    "dexterity": "dex, лов, лвк, ловк",
    "intelligence": "int, инт",
    "wisdom": "wis, мдр, муд, мудр",
    "charisma": "cha, хар",
    "summon": "summons, призыв, призывает",
}
NAMES = {
    "foes": "monster, creature, foe, enemy, monster name, монстр, существо, враг, противник, чудовище",
    "items": "item, item name, weapon, предмет, вещь, товар, оружие",
    "spells": "spell, spell name, power, ability, заклинание, способность, умение, приём",
}

# “Price (gp)”, “Range, ft”, “Имя / Name”.
_QUALIFIED = re.compile(r"(?P<main>.+?)(?:\s*[(\[,/]|\s(?:in|в)\s)(?P<qualifier>.+?)[)\]]?", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Line:
    """A row that is not blank, with the number that a spreadsheet shows beside it."""

    number: int
    cells: Sequence[str]


@dataclass(frozen=True)
class Column:
    """A column that the app knows. With no reader it is text, and is taken whole."""

    key: str
    headings: Sequence[str]
    # These give way when the table also has one of `headings`.
    short_forms: Sequence[str] = ()
    reader: Reader | None = None
    # Whether words in place of a value are only remarked on.
    may_be_words: bool = False
    # Whether a bare number is in the unit that its heading names.
    has_unit: bool = False
    # Whether its reader gets the cell with its own spaces and dashes.
    is_verbatim: bool = False


class Headings:
    def __init__(self, columns: Iterable[Column]) -> None:
        self.columns = {column.key: column for column in columns}
        self._meanings: dict[str, tuple[int, str]] = {}
        for column in self.columns.values():
            for rank, names in enumerate((column.headings, column.short_forms)):
                for key in map(key_of, names):
                    if key not in self._meanings or rank < self._meanings[key][0]:
                        self._meanings[key] = rank, column.key

    def fit(self, line: Line) -> tuple[int, bool]:
        """How well a row would do for the headings."""
        keys = set(self.assign(line.cells)) - {""}
        return len(keys), NAME in keys

    def find(self, lines: Sequence[Line]) -> Line:
        """The first of the rows that fit best. If no heading is known, the first of the fullest."""
        first = lines[:TITLE_ROWS]
        best = max(first, key=self.fit)
        if not self.fit(best)[0]:
            return max(first, key=lambda line: sum(map(bool, line.cells)))
        return best

    def assign(self, headings: Sequence[str]) -> list[str]:
        """Each heading's column, or nothing. Two headings keep one column only if neither has the better claim."""
        meanings = [self._meaning(heading) for heading in headings]
        best = {key: rank for rank, key in sorted(meanings, reverse=True)}
        return [key if rank == best[key] else "" for rank, key in meanings]

    def unit_in(self, heading: str) -> str:
        found = key_of(heading) not in self._meanings and _QUALIFIED.fullmatch(heading[:HEADING_LENGTH])
        return found["qualifier"].strip() if found else ""

    def _meaning(self, heading: str) -> tuple[int, str]:
        if meaning := self._meanings.get(key_of(heading)):
            return meaning
        found = _QUALIFIED.fullmatch(heading[:HEADING_LENGTH])
        if found and (meaning := self._meanings.get(key_of(found["main"]))):
            return meaning[0] + 2, meaning[1]
        return 0, ""


def short_forms(key: str, *tables: Mapping[str, str]) -> list[str]:
    return [form for table in (COMMON, *tables) if key in table for form in table[key].split(", ")]
