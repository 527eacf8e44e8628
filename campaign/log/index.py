"""Searching the log by a full-text index, which catches up outside the write path: wording an entry is slow."""

import threading
import time
from dataclasses import dataclass

from django.db import connection, transaction
from django.db.models import F, QuerySet
from django.db.models.expressions import RawSQL

from campaign import background
from campaign.log import terms
from campaign.models import Bookmark, Campaign, Event, Keywords
from campaign.secrecy import ANYONE, Reader

# Raise it when the wording of stored events changes: every log is then indexed again.
EDITION = 1
BATCH = 50
# The batches that a search waits for. The rest is left to the background.
PATIENCE = 6
# Play starts the background indexing once in so many events, so that a search seldom has more to wait for.
STRIDE = 200
# The newest matches are tried first, since they mostly fill a page.
NEWEST = 200
MATCHES = {
    "sqlite": """
        SELECT number FROM campaign_fulltext CROSS JOIN campaign_keywords ON event_id = campaign_fulltext.rowid
        WHERE campaign_fulltext MATCH %s AND number < %s ORDER BY campaign_fulltext.rowid DESC
    """,
    "postgresql": """
        SELECT number FROM campaign_keywords
        WHERE array_to_tsvector(string_to_array(terms, ' ')) @@ %s::tsquery AND number < %s ORDER BY number DESC
    """,
}
# A whole term, the beginning of one, "or" and "and".
SYNTAX = {"sqlite": ('"{}"', '"{}"*', " OR ", " AND "), "postgresql": ("'{}'", "'{}':*", " | ", " & ")}

_running = threading.Lock()


@dataclass
class Search:
    campaign: Campaign
    reader: Reader
    text: str
    is_complete: bool = True

    def narrow(self, events: QuerySet[Event], before: int, enough: int) -> QuerySet[Event]:
        """Those of the events that show the reader every word of the text: at least the newest `enough` of them."""
        if not (query := self._query()):
            return events.none()
        events = self._indexed(events)
        matches = MATCHES[connection.vendor]
        with connection.cursor() as cursor:
            cursor.execute(f"{matches} LIMIT {NEWEST}", [query, before])
            numbers = [number for (number,) in cursor.fetchall()]
        newest = events.filter(number__in=numbers)
        if len(numbers) < NEWEST or newest[:enough].count() == enough:
            return newest
        return events.filter(number__in=RawSQL(matches, [query, before]))  # noqa: S611 - a constant

    def _indexed(self, events: QuerySet[Event]) -> QuerySet[Event]:
        """An event that has changed since it was indexed is left out: its old words may be secret by now."""
        bookmark = _bookmark(self.campaign)
        self.is_complete = any(_advance(self.campaign, bookmark) for _ in range(PATIENCE))
        if self.is_complete:
            return events.exclude(revised__gt=bookmark.revised)
        catch_up_soon()
        return events.exclude(revised__gte=bookmark.revised)

    def _query(self) -> str:
        whole, beginning, either, both = SYNTAX[connection.vendor]
        marks = [terms.mark(self.campaign, reader) for reader in (ANYONE, self.reader)]
        choices = (
            either.join((whole if word.startswith("#") else beginning).format(mark + word) for mark in marks)
            for word in dict.fromkeys(terms.words(self.text))
        )
        return both.join(f"({choice})" for choice in choices)


def catch_up_soon() -> None:
    background.start(_catch_up_unless_running)


def catch_up() -> None:
    """Index the logs that are more than a batch behind, a batch of each in turn."""
    campaigns = Campaign.objects.filter(discard_at=None, version__gt=BATCH)
    behind = list(campaigns.exclude(bookmark__edition=EDITION, bookmark__revised__gte=F("version") - BATCH))
    while behind:
        campaign, started = behind.pop(0), time.monotonic()
        if campaigns.filter(pk=campaign.pk).exists() and not _advance(campaign, _bookmark(campaign)):
            behind.append(campaign)
        time.sleep(time.monotonic() - started)  # Half of the time is left to play.


def _catch_up_unless_running() -> None:
    if _running.acquire(blocking=False):
        try:
            catch_up()
        finally:
            _running.release()


def _bookmark(campaign: Campaign) -> Bookmark:
    bookmark, _is_new = Bookmark.objects.get_or_create(campaign=campaign, defaults={"edition": EDITION})
    if bookmark.edition != EDITION:
        bookmark = Bookmark(campaign=campaign, edition=EDITION)
        bookmark.save()
    return bookmark


def _advance(campaign: Campaign, bookmark: Bookmark) -> bool:
    """Index the next batch, and tell whether it was the last."""
    place = {"revised": bookmark.revised, "number": bookmark.number}
    later = Event.objects.filter(campaign=campaign, revised__gte=bookmark.revised)
    later = later.exclude(revised=bookmark.revised, number__lte=bookmark.number)
    if not (events := list(later.order_by("revised", "number")[:BATCH])):
        return True
    rows = [Keywords(event=event, number=event.number, terms=terms.of_event(campaign, event)) for event in events]
    last = events[-1]
    with transaction.atomic():
        # Somebody else may have moved it meanwhile, and stored newer words than these.
        is_ours = Bookmark.objects.filter(pk=campaign.pk, **place).update(revised=last.revised, number=last.number)
        if is_ours:
            Keywords.objects.filter(event__in=events).delete()
            Keywords.objects.bulk_create(rows)
    bookmark.refresh_from_db()
    return bool(is_ours) and len(events) < BATCH
