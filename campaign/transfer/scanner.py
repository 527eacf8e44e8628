"""JSON read a value at a time, so that a long log is never in memory whole and every value knows its line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from campaign.transfer.flaws import Flaw, brief
from campaign.transfer.source import Source
from campaign.transfer.strict_json import Decoder

CHUNK = 2**16
VALUE_MB = 16
SPACE = re.compile(r"[ \t\r\n]*")
# An error this near the end of the text may be only a token that is not yet read whole: `\u12`, `fals`.
RAGGED_END = 12
DECODER = Decoder()


def cut_short(line: int) -> Flaw:
    return Flaw(_("The file is cut short. Download or copy it again."), line=line)


def too_long(line: int) -> Flaw:
    return Flaw(_("That is too large. The limit is %(limit)s MB.") % {"limit": VALUE_MB}, line=line)


class Scanner:
    def __init__(self, file: Source) -> None:
        self.line = 1
        self._file = file
        self._text, self._at = "", 0

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end of the file."""
        while True:
            self._move(SPACE.match(self._text, self._at).end())  # type: ignore[union-attr]  # it always matches
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def take(self, marks: str) -> str:
        if not (mark := self.peek()):
            raise cut_short(self.line)
        if mark not in marks:
            raise self.not_json()
        self._at += 1
        return mark

    def parts(self, opening: str, closing: str) -> Iterator[None]:
        """Stop before each part of a list or an object, for the caller to read it."""
        self.take(opening)
        mark = self.take(closing) if self.peek() == closing else ","
        while mark == ",":
            self.peek()
            yield
            mark = self.take("," + closing)

    def value(self) -> tuple[Any, str]:
        """The next value, and the text that spells it."""
        self.peek()
        while (found := self._decode()) is None:
            if len(self._text) - self._at > VALUE_MB * 2**20:
                raise too_long(self.line)
            if not self._read_more():
                raise cut_short(self.line + self._text.count("\n", self._at))
        value, end = found
        text = self._text[self._at : end]
        self._move(end)
        return value, text

    def not_json(self) -> Flaw:
        near = " ".join(self._text[self._at : self._at + 50].split())
        return Flaw(_("This is not valid JSON: see “%(near)s”.") % {"near": brief(near)}, line=self.line)

    def _decode(self) -> tuple[Any, int] | None:
        """None if the text read so far ends too soon to tell."""
        try:
            value, end = DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            if error.msg.startswith("Unterminated string") or error.pos + RAGGED_END > len(self._text):
                return None
            self._move(error.pos)
            raise self.not_json() from None
        except Flaw as flaw:
            raise flaw.within(line=self.line) from None
        return (value, end) if end < len(self._text) else None

    def _move(self, to: int) -> None:
        self.line += self._text.count("\n", self._at, to)
        self._at = to

    def _read_more(self) -> bool:
        rest = self._text[self._at :]
        chunk = self._file.read(max(CHUNK, len(rest)))  # doubling, since a long value is decoded anew each time
        self._text, self._at = rest + chunk, 0
        return bool(chunk)
