"""Large parts of pages, kept until the version that they were drawn at has passed."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from django.core.cache import caches
from django.utils.translation import get_language

from campaign.models import Member

T = TypeVar("T")


def latest(member: Member, name: str, version: int, draw: Callable[[], T]) -> T:
    kept: T | None = _recall(member, name, version)
    if kept is None:
        kept = draw()
        _keep(member, name, version, kept)
    return kept


@dataclass
class Parts:
    """The parts of a panel that its last drawing left, and those that this one has used."""

    earlier: dict[Hashable, str]
    used: dict[Hashable, str] = field(default_factory=dict)

    def get(self, key: Hashable, draw: Callable[[], str]) -> str:
        self.used[key] = self.earlier[key] if key in self.earlier else draw()
        return self.used[key]


@contextmanager
def parts(member: Member, panel: str) -> Iterator[Parts]:
    """They last while nothing changes but the rows' `running_fields`."""
    name, version = f"parts:{panel}", member.campaign.reshaped
    kept = Parts(_recall(member, name, version) or {})
    yield kept
    _keep(member, name, version, kept.used)


def _recall(member: Member, name: str, version: int) -> T | None:
    kept: tuple[int, T] | None = caches["pages"].get(_key(member, name))
    return kept[1] if kept and kept[0] == version else None


def _keep(member: Member, name: str, version: int, fragment: object) -> None:
    """The version goes with the fragment and not into its key, so that a new one takes the old one's place."""
    caches["pages"].set(_key(member, name), (version, fragment))


def _key(member: Member, name: str) -> str:
    return f"{member.pk}:{get_language()}:{name}"
