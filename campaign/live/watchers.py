"""The pages that this process holds open, by campaign. Any thread may wake them."""

import asyncio
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager


class Watcher:
    """What one page has yet to hear. A slow page skips to the latest version, so nothing queues up."""

    def __init__(self, campaign_id: int, user_id: int) -> None:
        self.campaign_id = campaign_id
        self.user_id = user_id
        self.version = -1
        self.dismissed = False
        self.news = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    def advance(self, version: int) -> None:
        self._loop.call_soon_threadsafe(self._advance, version)

    def dismiss(self) -> None:
        self.dismissed = True
        self._loop.call_soon_threadsafe(self.news.set)

    def _advance(self, version: int) -> None:
        if version > self.version:
            self.version = version
            self.news.set()


_by_campaign: dict[int, set[Watcher]] = {}
_by_user = Counter[int]()
_lock = threading.Lock()


@contextmanager
def watching(campaign_id: int, user_id: int) -> Iterator[Watcher]:
    watcher = Watcher(campaign_id, user_id)
    with _lock:
        _by_campaign.setdefault(campaign_id, set()).add(watcher)
        _by_user[user_id] += 1
    try:
        yield watcher
    finally:
        with _lock:
            _by_campaign[campaign_id].remove(watcher)
            if not _by_campaign[campaign_id]:
                del _by_campaign[campaign_id]
            _by_user[user_id] -= 1


def held_by(user_id: int) -> int:
    return _by_user[user_id]


def everyone() -> list[Watcher]:
    with _lock:
        return [watcher for table in _by_campaign.values() for watcher in table]


def deliver(notice: str) -> None:
    kind, campaign_id, number = notice.split()
    with _lock:
        table = list(_by_campaign.get(int(campaign_id), ()))
    for watcher in table:
        if kind == "version":
            watcher.advance(int(number))
        elif watcher.user_id == int(number):
            watcher.dismiss()
