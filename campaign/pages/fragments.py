"""Large parts of pages, kept until the version that they were drawn at has passed. `touched` moves those."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

from django.core.cache import caches
from django.utils.translation import get_language

from campaign.models import Member

T = TypeVar("T")


def latest(member: Member, name: str, version: int, draw: Callable[[], T]) -> T:
    """The version goes with the fragment and not into its key, so that a new one takes the old one's place."""
    cache, key = caches["pages"], _key(member, name)
    kept: tuple[int, T] | None = cache.get(key)
    if kept is None or kept[0] != version:
        kept = version, draw()
        cache.set(key, kept)
    return kept[1]


@dataclass
class Parts:
    """The parts of a panel that its last drawing left, and those that this one has used. A key holds a version."""

    earlier: dict[Hashable, Any]
    used: dict[Hashable, Any] = field(default_factory=dict)

    def get(self, key: Hashable, draw: Callable[[], T]) -> T:
        part: T
        if key in self.earlier:
            part, inner = self.earlier[key]
            # The parts that it was made of will serve when it is next redrawn.
            self.used.update((each, self.earlier[each]) for each in inner)
        else:
            before = len(self.used)
            part = draw()
            inner = tuple(islice(reversed(self.used), len(self.used) - before))
        self.used[key] = part, inner
        return part


@contextmanager
def parts(member: Member, panel: str) -> Iterator[Parts]:
    """A part that a drawing does not use is dropped."""
    cache, key = caches["pages"], _key(member, f"parts:{panel}")
    kept = Parts(cache.get(key, {}))
    yield kept
    if kept.used.keys() != kept.earlier.keys():
        cache.set(key, kept.used)


def _key(member: Member, name: str) -> str:
    return f"{member.pk}:{member.is_gm:d}:{get_language()}:{name}"
