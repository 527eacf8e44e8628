"""Wording that any game's sheets and log share."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import TypeVar

from django.conf import settings
from django.utils import translation

T = TypeVar("T")


def times(name: object, count: int) -> str:
    """Such as "Torch ×3", and for one just "Torch"."""
    return str(name) if count == 1 else f"{name} ×{count}"


def counted(names: Sequence[object], counts: Sequence[int]) -> str:
    """Names with their counts, which an older event does not have."""
    return ", ".join(times(name, count) for name, count in zip_longest(names, counts, fillvalue=1))


def in_every_language(word: Callable[[], T]) -> Iterator[T]:
    """What `word` gives in each of the site's languages, to know a name whichever it was written in."""
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            worded = word()
        yield worded
