"""Dice as people type them: `2D6 + 3`, `1д20−8`, `4d6kh3`, `3d6×20`, `d20 stealth +3`, `d20+2>15 # the door`."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from rules.errors import BadInput
from rules.errors import gettext_noop as _
from rules.formula import Comparison, Formula, Outcome, RolledTerm, Term
from rules.misspellings import ADVANTAGE, ARITHMETIC, DISADVANTAGE, NUMERAL, NUMERALS, corrections

__all__ = ["MAX_DICE", "MAX_LENGTH", "MAX_NUMBER", "MAX_SIDES", "Formula", "Outcome", "RolledTerm", "Term", "parse"]

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000

# One character for one, so that positions hold. Unicode normalisation would turn d6² into d62.
_LOOKALIKES = {"-": "−–—‐‑‒―－➖﹣⁻˗⁃─", "+": "＋➕﹢⁺", "*": "×✕✖", " ": "\xad\ufeff\u200b\u200e\u200f\u2060\ufe0f"}
_PLAIN = {ord(each): plain for plain, lookalikes in _LOOKALIKES.items() for each in lookalikes}

_pattern = partial(re.compile, flags=re.VERBOSE | re.IGNORECASE)
_LETTER = r"[^\W\d_]"
_SIGN_WORD = rf"(?<!{_LETTER})(?:плюс|минус|plus|minus)(?!{_LETTER})"
_COMMENT = _pattern(r"\#|№|//")
_SIGN = _pattern(rf"\+\s*- | [+-] | {_SIGN_WORD}")
_TERM = _pattern(
    rf"""(?:
        (?P<count>[0-9]+)? \s* [dдк] \s* (?P<sides>[0-9]+|%) (?:\s* (?P<keep>k[hl]) \s* (?P<kept>[0-9]+))?
        | (?P<number>[0-9]+)
    ) (?:\s* \* \s* (?P<factor>[0-9]+))?
    | (?P<numeral>{NUMERAL}) (?![\s-]+{NUMERAL})"""
)
_COMPARISON = _pattern(r"(?<![-=<>]) (?P<relation>[<>]=?|[≥≤]) \s* (?P<number>-?[0-9]+)")
_ADVANTAGE = _pattern(
    rf"(?P<with>\b(?:с|c|with|at)\s+)? \b (?:(?P<best>{ADVANTAGE})|{DISADVANTAGE}) (?!\w|-{_LETTER}) \.?"
)
_NO_ADVANTAGE = _pattern(rf"\b(?:не|no|without)\s+(?:с\s+)?(?:{ADVANTAGE}|{DISADVANTAGE})\b")
# «к 3 попытке»: a preposition, though «к» is a die too.
_PREPOSITION = rf"(?<=\s) к \s+ [0-9]+ (?=(?:,?\s+[\"«“(]?|-) (?!{_SIGN_WORD}|k[hl]|[dдкxх]\s*\d) {_LETTER})"
_TO_NUMBER = _pattern(_PREPOSITION)
_NUMBER_TO_NUMBER = _pattern(rf"(?P<number>[0-9]+) \s+ {_PREPOSITION}")
_STRAY_DIE = _pattern(rf"(?: (?<!{_LETTER}) \d* [dдк] | \d+ [dдк] | (?<![a-z]) d ) \s* [\d%]")
_BEFORE_NUMBER = _pattern(rf"[-+\s(]* (?: (?:[dдк]\s*)? [\d%½¼¾¹²³] | {NUMERAL} )")
# «+ ещё 2», «+ сила 3»: a bonus, though a word stands between its sign and its number.
_NAMED_BONUS = _pattern(rf"(?: \+ | {_SIGN_WORD} ) \s* (?:к\s+)? {_LETTER}+ [\s:(]+ (?: \d | {NUMERAL} )")
_SIGN_OR_WORD_START = _pattern(rf"[,:;.)]* (?: \s+ [\"«“(]? (?!\d|[¹²³½¼¾]) {_LETTER} | \s* [-+<>≥≤] )")
_CLOSING = _pattern(r"[).!?»”\"]+ \s* $")
_FULL_STOP_OR_BRACKETED_BONUS = _pattern(r"\.$ | \s* \( \+ [^()]+ \)")
# Starts like a word, but was meant as notation: a bare `d` or `k`, `dl1`, `в6`.
_NOT_A_WORD = _pattern(r"\s* (?: [dдкxх]\s*$ | k[hl]?\b | [a-z]{1,2}[0-9] | в[0-9] )")
_DIE_AFTER_NUMBER = _pattern(r"\s* \d+ \s* (?: \# \s* \d* \s* [dдк] \s* [\d%] | [вlr] \s* \d+ \s* (?:$|[-+]) )")


class _Unreadable(Exception):
    def __init__(self, place: int) -> None:
        self.place = place


def parse(text: str) -> Formula:
    """Read all of `text` or refuse it: nothing is dropped or guessed."""
    _require_short(text)
    if not text.translate(_PLAIN).strip():
        raise BadInput(_("Type a formula, such as 2d6+3."))
    try:
        return _Reader(text).read()
    except _Unreadable as fault:
        raise _refusal(text, fault.place) from None


class _Reader:
    """Goes through a text once, and sorts it into a formula and the words of a reason."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.comment = _COMMENT.search(text)
        self.plain = text[: self.comment.start() if self.comment else None].translate(_PLAIN).rstrip()
        self.place = 0
        self.terms: list[Term] = []
        self.phrases: list[str] = []
        self.comparison: Comparison | None = None
        self.advantage: re.Match[str] | None = None

    def read(self) -> Formula:
        if _DIE_AFTER_NUMBER.match(self.text):
            raise _Unreadable(0)
        self._skip_space()
        self._read_term()
        while self.place < len(self.plain):
            self._read_next()
        if self.advantage:
            self._roll_twice(self.advantage)
        if sum(term.count for term in self.terms) > MAX_DICE:
            raise BadInput(_("Too many dice: the limit for a formula is %(limit)s."), limit=MAX_DICE)
        formula = Formula(tuple(self.terms), self._reason(), self.comparison)
        _require_short(str(formula))  # It is stored in this form, and must read back.
        return formula

    def _read_next(self) -> None:
        """Whatever follows a part of the formula: any words, and then its next part."""
        end = self.place
        self._skip_space()
        is_closing = self.phrases and _CLOSING.match(self.plain, end)
        may_follow = any(each.match(self.plain, end) for each in (_SIGN_OR_WORD_START, _FULL_STOP_OR_BRACKETED_BONUS))
        if not (is_closing or may_follow) or _NOT_A_WORD.match(self.plain, end):
            raise _Unreadable(self.place)
        phrase = "" if _SIGN.match(self.plain, self.place) else self._read_words()
        if found := _COMPARISON.match(self.plain, self.place):
            self._read_comparison(found)
        elif found := _ADVANTAGE.match(self.plain, self.place):
            # «Получить преимущество» may be what the roll is for.
            may_be_words = phrase[-1:].isalpha() and not found["with"] and not re.match("(?i)(dis)?adv$|dis$", found[0])
            if self.advantage or may_be_words:
                raise _Unreadable(self.place)
            self.advantage, self.place = found, found.end()
        elif self.place < len(self.plain):
            self._read_term()

    def _read_term(self) -> None:
        if self.comparison:
            raise _Unreadable(self.place)
        if sign := _SIGN.match(self.plain, self.place):
            self.place = sign.end()
            self._skip_space()
        end = len(self.plain)
        if self._has_dice and (words := _NUMBER_TO_NUMBER.match(self.plain, self.place)):
            end = words.end("number")
        found = _TERM.match(self.plain, self.place, end)
        if not found or (found["numeral"] and not self.terms) or ARITHMETIC.match(self.plain, self.place):
            raise _Unreadable(self.place)
        self.terms.append(_term(found, sign=-1 if sign and re.search("(?i)-|минус|minus", sign[0]) else 1))
        self.place = found.end()

    def _read_comparison(self, found: re.Match[str]) -> None:
        if self.comparison:
            raise _Unreadable(self.place)
        relation = {"≥": ">=", "≤": "<="}.get(found["relation"], found["relation"])
        self.comparison, self.place = Comparison(relation, _number(found, "number")), found.end()

    def _read_words(self) -> str:
        start = self.place
        while self.place < len(self.plain) and not self._formula_goes_on():
            harmless = _NO_ADVANTAGE.match(self.plain, self.place)
            if self._has_dice:
                harmless = harmless or _TO_NUMBER.match(self.plain, self.place)
            if not harmless and any(each.match(self.plain, self.place) for each in (_STRAY_DIE, ARITHMETIC)):
                raise _Unreadable(self.place)
            self.place = harmless.end() if harmless else self.place + 1
        if phrase := self.text[start : self.place].strip():
            self.phrases.append(phrase)
        return phrase

    def _formula_goes_on(self) -> bool:
        """Among words, whether a part of the formula starts here."""
        plain, place = self.plain, self.place
        if not (sign := _SIGN.match(plain, place)):
            return bool(_COMPARISON.match(plain, place) or _ADVANTAGE.match(plain, place))
        if not _BEFORE_NUMBER.match(plain, sign.end()):
            return (sign[0] == "+" and sign.end() == len(plain)) or bool(_NAMED_BONUS.match(plain, place))
        if sign[0] != "-":
            return True
        term = _TERM.match(plain, sign.end())
        if term and plain[place - 1].isalpha() and self.text[place] in "-‐‑" and not term["sides"]:
            return False
        if term and plain[place - 1].isspace() and term.end() == len(plain):
            return True
        raise _Unreadable(place)

    def _roll_twice(self, advantage: re.Match[str]) -> None:
        d20 = Term(count=1, sides=20)
        if [term for term in self.terms if term.count] != [d20]:
            raise BadInput(
                _("“%(text)s” goes only with a lone d20. Say which dice to keep, as in 2d6kh1, or put it after #."),
                text=advantage[0],
                position=advantage.start() + 1,
            )
        self.terms[self.terms.index(d20)] = replace(d20, count=2, keep="kh" if advantage["best"] else "kl", kept=1)

    def _reason(self) -> str:
        # A part of the formula leaves behind the brackets and commas that stood around it.
        words = re.sub(r"\s*\( \)|\s+(?=[,;:.)])", "", " ".join(self.phrases)).strip(",;: ").lstrip(". ")
        if not self.comment:
            return words
        if not words:
            return self.text[self.comment.end() :].strip()
        # After words the mark is one of them: «комната №3».
        return words + self.text[len(self.plain) :].rstrip()

    @property
    def _has_dice(self) -> bool:
        return any(term.count for term in self.terms)

    def _skip_space(self) -> None:
        self.place = len(self.plain) - len(self.plain[self.place :].lstrip())


def _number(found: re.Match[str], part: str, default: int = 1) -> int:
    value = int(found[part] or default)
    if abs(value) > MAX_NUMBER:
        raise BadInput(
            _("The number at position %(position)s is too large: the limit is %(limit)s."),
            position=found.start(part) + 1,
            limit=MAX_NUMBER,
        )
    return value


def _term(found: re.Match[str], sign: int) -> Term:
    number = partial(_number, found)
    if found["numeral"]:
        return Term(sign, number=NUMERALS[found["numeral"].casefold()])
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
    return Term(sign, count=count, sides=sides, keep=(found["keep"] or "").lower(), kept=kept, factor=number("factor"))


def _require_short(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise BadInput(_("The formula is too long: the limit is %(limit)s characters."), limit=MAX_LENGTH)


def _probably_meant(text: str) -> str:
    for corrected in corrections(text.translate(_PLAIN).strip()):
        with suppress(_Unreadable, BadInput):
            formula = _Reader(corrected).read()
            return f"{formula} {formula.reason}".strip()
    return ""


def _refusal(text: str, place: int) -> BadInput:
    if not text[place:].strip():
        return BadInput(
            _("The formula breaks off at position %(position)s: add a number or a die."), position=place + 1
        )
    fault = {"text": re.sub(r"(?<=.{12})\s.*", "", text[place : place + 24]).strip(), "position": place + 1}
    if meant := _probably_meant(text):
        message = _("“%(text)s” is unclear. Did you mean “%(meant)s”? If it is part of the reason, put it after #.")
        return BadInput(message, meant=meant, **fault)
    return BadInput(
        _("Can't read “%(text)s” at position %(position)s. Write dice like 2d6+3 or 4d6kh3, and a reason after #."),
        **fault,
    )
