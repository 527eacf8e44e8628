"""Large parts of pages, kept until the version that they were drawn at has passed."""

from collections.abc import Callable
from typing import TypeVar

from django.core.cache import caches
from django.utils.translation import get_language

from campaign.models import Member

T = TypeVar("T")


def latest(member: Member, name: str, version: int, draw: Callable[[], T]) -> T:
    """The version is kept with the fragment and not in its key, so that a new one takes the old one's place."""
    cache, key = caches["pages"], f"{member.pk}:{get_language()}:{name}"
    kept: tuple[int, T] | None = cache.get(key)
    if kept is None or kept[0] != version:
        kept = (version, draw())
        cache.set(key, kept)
    return kept[1]
