"""Wording that any game's sheets and log share."""

from collections.abc import Sequence
from itertools import zip_longest


def times(name: object, count: int) -> str:
    """Such as "Torch ×3", and for one just "Torch"."""
    return str(name) if count == 1 else f"{name} ×{count}"


def counted(names: Sequence[object], counts: Sequence[int]) -> str:
    """Names with their counts, which an older event does not have."""
    return ", ".join(times(name, count) for name, count in zip_longest(names, counts, fillvalue=1))
