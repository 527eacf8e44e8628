"""What spectators see. It is drawn once for all of them and kept in memory, so their visits store nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from django.core.cache import caches
from django.template.loader import render_to_string
from django.utils.functional import cached_property
from django.utils.translation import get_language

from campaign.log import wording
from campaign.log.feed import PAGE
from campaign.models import Campaign, Event, Member, Topic
from campaign.secrecy import ANYONE, Entry
from sheets.battlemap import posting
from sheets.battlemap.snapshot import Snapshot
from sheets.forum.posts import Composer
from sheets.models import Character
from sheets.party import Party
from sheets.views import party_of

T = TypeVar("T")


class WatchedEntry(Entry):
    @property
    def picture_url(self) -> str:
        """Under the spectators' own address, so that it stops working when that does."""
        return f"pictures/{self.number}.webp"


@dataclass
class Spectacle:
    campaign: Campaign

    def present(self) -> str:
        """The party, the map and the latest entries."""

        def draw() -> str:
            context = {"state": Composer(self._party, origin="").state(), "map": self.snapshot, "log": self.log()}
            return render_to_string("watching/present.html", context)

        return self._kept(f"present:{get_language()}", self.campaign.version, draw)

    def log(self, before: int | None = None) -> str:
        """A page of entries, newest first. Sheets' texts and the table's own rules are not for a forum."""
        events = ANYONE.events(self.campaign).exclude(topic=Topic.TEXT).exclude(kind="write_rules")
        found = list(events.filter(number__lt=before or self.campaign.version + 1).order_by("-number")[: PAGE + 1])
        older = found[PAGE - 1].number if len(found) > PAGE else None
        return render_to_string("watching/log.html", {"entries": map(self._entry, found[:PAGE]), "older": older})

    @cached_property
    def snapshot(self) -> Snapshot | None:
        """None with no map at the table."""

        def take() -> Snapshot | None:
            return Snapshot.of(self._party.board) if self._party.board else None

        return self._kept("snapshot", self.campaign.version, take)

    def map_picture(self, snapshot: Snapshot) -> bytes:
        with posting.drawing:
            return self._kept("map", snapshot.digest, partial(posting.draw, self.campaign, snapshot))

    @cached_property
    def _party(self) -> Party[Character]:
        """As a player who runs nobody sees it."""
        return party_of(Member(campaign=self.campaign))

    def _entry(self, event: Event) -> str:
        def draw() -> str:
            entry = WatchedEntry(**vars(ANYONE.read(event)))
            body = wording.as_html(self.campaign, entry)
            return render_to_string("watching/entry.html", {"entry": entry, "body": body})

        return self._kept(f"entry:{event.pk}:{get_language()}", event.revised, draw)

    def _kept(self, name: str, version: object, draw: Callable[[], T]) -> T:
        cache, key = caches["pages"], f"watch:{self.campaign.pk}:{name}"
        kept: tuple[object, T] | None = cache.get(key)
        if kept is None or kept[0] != version:
            kept = version, draw()
            cache.set(key, kept)
        return kept[1]
