"""Dice as people type them: `2D6 + 3`, `1д20−8`, `4d6kh3`, `3d6×20`, `d20+2 the door`."""

import re
from dataclasses import dataclass

from rules.dice import Dice, Die
from rules.errors import BadInput
from rules.errors import gettext_noop as _

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000

# One character for one, so that positions hold. Unicode normalisation would turn d6² into d62.
_PLAIN = str.maketrans("DдДкКKHL−–—×\ufeff\u200b", "dddddkhl---*  ")
_TERM = re.compile(
    r"""\s*(?:
        (?P<count>[0-9]+)? \s* d \s* (?P<sides>[0-9]+|%) (?:\s* (?P<keep>k[hl]) \s* (?P<kept>[0-9]+))?
        | (?P<number>[0-9]+)
    ) (?:\s* \* \s* (?P<factor>[0-9]+))?""",
    re.VERBOSE,
)
_SIGN = re.compile(r"\s*(\+\s*-|\+|-)")
# Starts like a word, but was meant as notation: `d6`, `x 20`, `dl1`, a bare `k`.
_NOT_A_WORD = re.compile(r"[dxXхХ]\s*(?:[0-9%]|\#|$)|k[hl]?\b|[a-zA-Z]{1,2}[0-9]")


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
class Formula:
    terms: tuple[Term, ...]
    reason: str = ""

    def __str__(self) -> str:
        return "".join(map(str, self.terms)).removeprefix("+")

    def roll(self, dice: Dice) -> Outcome:
        terms = tuple(term.roll(dice) for term in self.terms)
        return Outcome(terms, sum(term.value for term in terms))


def parse(text: str) -> Formula:
    """Read all of `text` or refuse it: nothing is dropped or guessed."""
    _require_short(text)
    plain = text.translate(_PLAIN)
    if not plain.strip():
        raise BadInput(_("Type a formula, such as 2d6+3."))
    terms: list[Term] = []
    place = 0
    while (sign := _SIGN.match(plain, place)) or not terms:
        place = sign.end() if sign else place
        found = _TERM.match(plain, place)
        if not found:
            raise _unreadable(text, _skip_space(plain, place))
        terms.append(_term(found, sign=-1 if sign and "-" in sign[1] else 1))
        place = found.end()
    if sum(term.count for term in terms) > MAX_DICE:
        raise BadInput(_("Too many dice: the limit for a formula is %(limit)s."), limit=MAX_DICE)
    formula = Formula(tuple(terms), _reason(text, plain, place))
    _require_short(str(formula))  # It is stored in this form, and must read back.
    return formula


def _term(found: re.Match[str], sign: int) -> Term:
    def number(part: str, default: int = 1) -> int:
        value = int(found[part] or default)
        if value > MAX_NUMBER:
            raise BadInput(
                _("The number at position %(position)s is too large: the limit is %(limit)s."),
                position=found.start(part) + 1,
                limit=MAX_NUMBER,
            )
        return value

    if found["number"]:
        return Term(sign, number=number("number"), factor=number("factor"))
    count = int(found["count"] or 1)
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    kept = number("kept", default=0)
    if count == 0:
        raise BadInput(_("Position %(position)s: roll at least one die."), position=found.start("count") + 1)
    if not 1 <= sides <= MAX_SIDES:
        raise BadInput(
            _("Position %(position)s: a die has from 1 to %(limit)s sides."),
            position=found.start("sides") + 1,
            limit=MAX_SIDES,
        )
    if found["keep"] and not 1 <= kept <= count:
        raise BadInput(
            _("Position %(position)s: keep at least one die, and no more than are rolled."),
            position=found.start("kept") + 1,
        )
    return Term(sign, count=count, sides=sides, keep=found["keep"] or "", kept=kept, factor=number("factor"))


def _reason(text: str, plain: str, end: int) -> str:
    start = _skip_space(plain, end)
    rest = text[start:].rstrip()
    if not rest or rest.startswith("#"):
        return rest[1:].strip()
    if start > end and rest.lstrip('"«“')[:1].isalpha() and not _NOT_A_WORD.match(plain, start):
        return rest
    raise _unreadable(text, start)


def _require_short(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise BadInput(_("The formula is too long: the limit is %(limit)s characters."), limit=MAX_LENGTH)


def _skip_space(plain: str, place: int) -> int:
    return len(plain) - len(plain[place:].lstrip())


def _unreadable(text: str, place: int) -> BadInput:
    if place == len(text):
        return BadInput(
            _("The formula breaks off at position %(position)s: add a number or a die."), position=place + 1
        )
    return BadInput(
        _("Can't read “%(text)s” at position %(position)s. Write dice like 2d6+3 or 4d6kh3, and a reason after #."),
        text=text[place : place + 12].rstrip(),
        position=place + 1,
    )
