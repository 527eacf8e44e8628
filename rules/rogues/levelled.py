"""Formulas and counts in which L stands for the caster's level: `Ld6`, `1d8+L`, `L+1`."""

import re

from rules.errors import BadInput
from rules.errors import gettext_noop as _
from rules.notation import parse

LEVEL = re.compile(r"(?<!\w)L(?=[dдк]\s*[0-9%]|\W|$)", re.IGNORECASE)
NO_DICE = re.compile(r"(?<![0-9])0\s*[dдк]\s*[0-9%]+(?:\s*k[hl]\s*[0-9]+)?", re.IGNORECASE)
COUNT = re.compile(r"[1-9][0-9]{0,3}|L(?:\+[1-9][0-9]{0,2})?")


def worked_out(text: str, level: int) -> str:
    """At level 0, `Ld6` is no dice at all."""
    return NO_DICE.sub("0", LEVEL.sub(str(level), text))


def tidy_formula(text: str) -> str:
    """Its canonical spelling. It is read at two levels, and L is wherever the readings differ."""
    try:
        low, high = (parse(LEVEL.sub(digit, text)) for digit in "89")
    except BadInput:
        if LEVEL.search(text):  # The parser's message would quote a level that nobody typed.
            raise _unreadable(text) from None
        raise
    if low.reason or low.comparison or len(str(low)) != len(str(high)):
        raise _unreadable(text)
    return "".join(one if one == other else "L" for one, other in zip(str(low), str(high), strict=True))


def tidy_count(text: str) -> str:
    count = "".join(text.split()).upper()
    if not COUNT.fullmatch(count):
        raise BadInput(_("Give a number from 1 up, L or L+1."))
    return count


def count_at(text: str, level: int) -> int:
    """Even a caster of level 0 has one target."""
    count = tidy_count(text)
    return max(1, sum(map(int, count.replace("L", str(level)).split("+"))))


def _unreadable(text: str) -> BadInput:
    return BadInput(_("“%(text)s” does not read. Only a formula goes here, such as 2d6, Ld6 or 1d8+L."), text=text[:40])
