"""A cache for drawn HTML, whose pieces differ too much in size to be limited by their number."""

import sys
from collections import OrderedDict
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache

# What the dictionary spends on an entry, beside its key and value.
OVERHEAD = 200
# The key of a part is a short tuple of names and numbers, which is not worth measuring.
PART_KEY = 400


@dataclass
class Shelf:
    """Values with their sizes, the least recently used first."""

    entries: OrderedDict[str, tuple[Any, int]] = field(default_factory=OrderedDict)
    size: int = 0
    lock: Lock = field(default_factory=Lock)

    def drop(self, key: str) -> bool:
        _value, size = self.entries.pop(key, (None, 0))
        self.size -= size
        return bool(size)


# Django makes a backend for each thread, and they share these.
_shelves: dict[str, Shelf] = {}


class SizedCache(BaseCache):
    """Holds up to `MAX_BYTES`. Values are shared and not copied, so they must never be changed. None expires."""

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._shelf = _shelves.setdefault(name, Shelf())
        self._room: int = params["OPTIONS"]["MAX_BYTES"]

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        with self._shelf.lock:
            if key not in self._shelf.entries:
                return default
            self._shelf.entries.move_to_end(key)
            return self._shelf.entries[key][0]

    def set(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        shelf, size = self._shelf, OVERHEAD + _size((key, value))
        with shelf.lock:
            shelf.drop(key)
            # One huge page must not push out everybody else's.
            if size > self._room // 4:
                return
            shelf.entries[key] = value, size
            shelf.size += size
            while shelf.size > self._room:
                shelf.drop(next(iter(shelf.entries)))

    def delete(self, key: str, version: int | None = None) -> bool:
        with self._shelf.lock:
            return self._shelf.drop(key)

    def clear(self) -> None:
        with self._shelf.lock:
            self._shelf.entries.clear()
            self._shelf.size = 0


def _size(value: object) -> int:
    if isinstance(value, dict):
        return sys.getsizeof(value) + PART_KEY * len(value) + sum(map(_size, value.values()))
    return sys.getsizeof(value) + (sum(map(_size, value)) if isinstance(value, tuple) else 0)
