"""Cells that begin with a value: `14 (11)`, `2d6 укус`, `120 футов`."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from rules.errors import BadInput
from rules.errors import gettext_noop as _

LETTER = r"[^\W\d_]"
NUMBER = r"(?:[0-9]{1,3}(?:\s[0-9]{3}){1,3}|[0-9]{1,12})(?![0-9])"
HEADING_LENGTH = 100

pattern = partial(re.compile, flags=re.VERBOSE | re.IGNORECASE)

_SIGNS = str.maketrans("−–—‐‑‒－＋×⁄０１２３４５６７８９", "-------+*/0123456789")
# Russians type HP and AC in either alphabet.
_LOOKALIKES = str.maketrans("авеёкмнорстх", "abeekmhopctx")
_MONTH = r"""(?:янв|фев|мар|апр|ма[йя]|ию[нл]|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)
    (?:[аяь]|т|та|ар[ья]|рал[ья]|р|ел[ья]|уста?|т?я?бр[ья]|б|r?uary|ch|il|[ey]|ust|tember|ober|ember)?\.?"""
_DATE = pattern(
    rf"""(?: \d{{4}}[-./]\d\d?[-./]\d\d? | \d\d?[-./]\d\d?[-./](?:19|20)\d\d | \d\d?\.\d\d\.\d\d | 0\d[./]\d\d
        | \d\d?[-./\s]{_MONTH}(?:[-./\s]\d{{2,4}})? | {_MONTH}[-./\s]\d{{1,4}}(?:,\s\d{{4}})?
    ) (?:[\sT]\d\d?:\d\d.*)?"""
)
_WHOLE_NUMBER = pattern(rf"(?P<sign>[-+]?)\s?(?P<digits>{NUMBER}) (?:[.,]00?(?![0-9]))?")
# After digits, what would make another number of them: 1.5, 1,200, 2d8, 1e3, 5k.
_NUMBER_GOES_ON = pattern(rf"[.,'’][0-9] | \s?[dдк]\s?[0-9%] | e[-+]?[0-9] | [dдkк](?!{LETTER}) | \s?[½¼¾]")
_FRACTION = pattern(r"1\s?/\s?[0-9]")
_DICE = r"(?:[0-9]++\s?|L)? [dдк] \s? (?:[0-9]++|%) (?:k[hl][0-9]++)?"
_TERM = rf"(?> (?:{_DICE} | [0-9]++ | L(?!{LETTER})) (?:\*(?:[0-9]++|L))? )"
# What comes each round, as in `1d4 + 1d4/round`, is no part of the blow.
_FORMULA = pattern(rf"[-+]? {_TERM} (?:\s*+[-+]\s*+ {_TERM} (?!\s?/\s?{LETTER}{{2}}))*")
_SOME_DICE = pattern(rf"(?<!{LETTER}) [0-9L]? [dдк] [0-9%]")
_RANGE = pattern(r"[0-9]+\s*+-\s*+[0-9]+")
_UP_TO = pattern(r"^(?:до|не\sболее|up\sto)\s")
_FEET = pattern(rf"\s*(?:['’′]|(?:фут(?:а|ов)?|фт|ф|feet|foot|ft)(?!{LETTER})\.?)")
_OTHER_LENGTH = pattern(r"\s*(?:к?м\b|k?m\b|метр|met[er]|мил|mile|ярд|yard|yd|клет|square|шаг)")


class Dated(str):
    """A cell that a workbook holds as a date or a time."""

    __slots__ = ()


class InWords(BadInput):
    """The cell begins with no value at all, as “by weapon” does."""


@dataclass(frozen=True)
class Read:
    """`implies` holds values for other columns, which count unless the row gives them itself."""

    value: object
    rest: str = ""
    implies: Mapping[str, object] = field(default_factory=dict)


Reader = Callable[[str], Read]


def key_of(words: str) -> str:
    """Equal for headings or choices that differ only in case, spaces, punctuation or look-alike letters."""
    composed = unicodedata.normalize("NFKC", words[:HEADING_LENGTH])
    return "".join(filter(str.isalnum, composed.casefold().translate(_LOOKALIKES)))


def plain(cell: str) -> str:
    """With one spelling for each sign and for space."""
    return " ".join(cell.translate(_SIGNS).split())


def is_date(cell: str) -> bool:
    return isinstance(cell, Dated) or bool(_DATE.fullmatch(cell))


def number(cell: str) -> Read:
    if not (found := _WHOLE_NUMBER.match(cell)):
        kind = BadInput if cell[:1].isnumeric() else InWords
        raise kind(_("It does not begin with a number."))
    if _NUMBER_GOES_ON.match(cell, found.end()) or _FRACTION.match(cell):
        raise BadInput(_("Write a whole number, such as 12 or 1200."))
    return Read(int(found["sign"] + found["digits"].replace(" ", "")), cell[found.end() :])


def without_up_to(cell: str) -> str:
    """For a column that holds a limit: `up to 3`."""
    return _UP_TO.sub("", cell)


def feet(cell: str) -> Read:
    read = number(cell)
    if _OTHER_LENGTH.match(read.rest):
        raise InWords(_("It is not in feet."))
    unit = _FEET.match(read.rest)
    return Read(read.value, read.rest[unit.end() :]) if unit else read


def formula(cell: str) -> Read:
    """The formula's text, for the dice parser to judge."""
    if not (found := _FORMULA.match(cell)):
        raise InWords(_("It does not begin with a formula."))
    rest = cell[found.end() :]
    if _SOME_DICE.search(found[0]) or "L" in found[0].upper():
        return Read(found[0], rest)
    if _RANGE.fullmatch(found[0]):
        raise BadInput(_("Write a range as dice: 1d6 for 1–6."))
    if _SOME_DICE.search(rest):  # In “2 claws, 1d4 each”, the number counts the attacks.
        raise InWords(_("It does not begin with a formula."))
    return Read(found[0], rest) if re.search("[-+*]", found[0]) else _as_text(number(cell))


def one_of(choices: Mapping[object, Iterable[str]]) -> Reader:
    """A reader of cells that begin with one of the names of a choice."""
    by_key = {key_of(name): value for value, names in choices.items() for name in names if key_of(name)}

    def read(cell: str) -> Read:
        ends = [word.end() for word in re.finditer(r"\w+", cell[:HEADING_LENGTH])]
        for end in reversed(ends):
            if (key := key_of(cell[:end])) in by_key:
                return Read(by_key[key], cell[end:])
        raise InWords(_("It is none of the values that this column takes."))

    return read


_yes_or_no = one_of(
    {
        True: ["да", "д", "истина", "yes", "y", "true", "1", "x", "v"],
        False: ["нет", "ложь", "no", "n", "false", "0"],
    }
)


def flag(cell: str) -> Read:
    if cell in ("+", "✓", "✔"):
        return Read(True)
    try:
        return _yes_or_no(cell)
    except InWords:
        raise BadInput(_("Write “yes” or “no”.")) from None


def _as_text(read: Read) -> Read:
    return Read(str(read.value), read.rest)
