"""The history of a long text keeps only what changed: the splices that turn the new text back into the old one."""

import hashlib
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from django.db import models

from campaign import limits

# A text up to this long is kept whole.
SHORT = 150
# The length of the passage by which two texts are lined up.
ANCHOR = 32
# How many times a text is halved in search of what stayed. Each halving reads it about once.
DEPTH = 8

Splice = tuple[int, int, str]


def shortened(field: object, before: Any, after: Any) -> tuple[Any, Any]:
    """A change's two values as they are kept. Those that are short, or shortened already, stay as they are."""
    if not (isinstance(field, models.TextField) and isinstance(before, str) and len(after or "") > SHORT):
        return before, after
    return {"splices": [list(splice) for splice in _splices(before, after, 0, DEPTH)]}, _fingerprint(after)


def restored(text: str, before: dict[str, Any], after: dict[str, Any]) -> str | None:
    """The earlier text, or None if the splices were not made for this one, as in a file that somebody has edited."""
    if _fingerprint(text) != after:
        return None
    pieces, done = [], 0
    for start, end, old in before["splices"]:
        pieces += [text[done:start], old]
        done = end
    earlier = "".join(pieces) + text[done:]
    return earlier if len(earlier) <= limits.NOTES else None


def _fingerprint(text: str) -> dict[str, str]:
    return {"digest": hashlib.blake2b(text.encode(), digest_size=8).hexdigest()}


def _splices(old: str, new: str, offset: int, depth: int) -> Iterator[Splice]:
    """Not difflib, whose time grows with the square of the length."""
    head = _common_start(old, new)
    tail = _common_start(old[head:][::-1], new[head:][::-1])
    old, new, offset = old[head : len(old) - tail], new[head : len(new) - tail], offset + head
    if depth and (places := _shared_passage(old, new)):
        in_old, in_new = places
        yield from _splices(old[:in_old], new[:in_new], offset, depth - 1)
        yield from _splices(old[in_old:], new[in_new:], offset + in_new, depth - 1)
    elif old or new:
        yield offset, offset + len(new), old


def _common_start(one: str, other: str) -> int:
    return bisect_left(range(len(one)), True, key=lambda last: not other.startswith(one[: last + 1]))


def _shared_passage(old: str, new: str) -> tuple[int, int] | None:
    """Where both have the same passage. Text repeats itself, so it is looked for nearest to where it was."""
    if len(old) <= SHORT:
        return None
    for place in (len(old) // 2, len(old) // 4, len(old) * 3 // 4):
        passage = old[place : place + ANCHOR]
        if found := {new.find(passage, place), new.rfind(passage, 0, place + ANCHOR)} - {-1}:
            return place, min((abs(each - place), each) for each in found)[1]
    return None
