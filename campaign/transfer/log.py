"""Importing the log, in short writes, so that it does not hold up play in other campaigns."""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from django.template import TemplateDoesNotExist
from django.utils.translation import gettext as _

from campaign import limits
from campaign.log import wording
from campaign.log.search import search_text
from campaign.models import Change, Event, Mention
from campaign.models.allowance import too_many_rows
from campaign.secrecy import UNSEEN, Reader
from campaign.transfer import values
from campaign.transfer.changes import Changes, require_unveiled
from campaign.transfer.document import BATCH_LETTERS, Document, Record
from campaign.transfer.draft import Draft
from campaign.transfer.flaws import Flaw, at, brief
from campaign.transfer.schema import EVENT_COLUMNS
from rules import notation

T = TypeVar("T")

# Rows in one write: events, changes and mentions together.
BATCH = 600
# Leaves room to play on below the limit of any stored number.
LAST_NUMBER = limits.NUMBER // 10
GM = Reader(is_gm=True)


class Log:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.campaign = draft.campaign
        self.version = 0
        self._last_number = 0
        self._kinds: set[str] = set()
        self._reader = Changes(draft)
        self._events: list[Event] = []
        self._changes: list[Change] = []
        self._mentions: list[Mention] = []

    def load(self, file: Document) -> Iterator[int]:
        """Store every event, telling how many after each batch."""
        letters = 0
        for record in file.records("events"):
            rows = len(self._events) + len(self._changes) + len(self._mentions)
            if rows >= BATCH or letters >= BATCH_LETTERS or _changes_an_event(record):
                yield self._store()
                letters = 0
            letters += record.letters
            with at("events", record.index, line=record.line):
                self._add(record.value)
        yield self._store()

    def _add(self, record: dict[str, Any]) -> None:
        given = values.read_fields(EVENT_COLUMNS, record, besides=("changes", "mentions"))
        event = Event(**given | {"imported": True}, campaign=self.campaign)
        self._require_sound(event)
        event.search = search_text(event.reason, event.facts)
        changes, mentions = _each(record, "changes", self._reader.read), _each(record, "mentions", self._mention)
        if len({each.character for each in mentions}) < len(mentions) or sum(each.acted for each in mentions) > 1:
            raise Flaw(_("Each character is named once, and only one of them acts."), "mentions")
        if len({(each.model, each.row) for each in changes}) > limits.ROWS_OF_TIME:  # an undo takes them all
            raise too_many_rows(limits.ROWS_OF_TIME)
        for change in changes:
            change.event = event
        for mention in mentions:
            mention.event, mention.number = event, event.number
        self._events.append(event)
        self._changes += changes
        self._mentions += mentions
        self._last_number, self.version = event.number, max(self.version, event.revised)

    def _require_sound(self, event: Event) -> None:
        with at("number"):
            values.a_number(event.number, self._last_number + 1, LAST_NUMBER)
        with at("revised"):
            values.a_number(event.revised, event.number, LAST_NUMBER)
        if event.kind not in self._kinds:
            self._require_known(event.kind)
        _each(vars(event), "dice", _require_die)
        for name in ("facts", "ruling"):
            with at(name):
                require_unveiled(getattr(event, name))
        if UNSEEN in event.facts:
            with at("facts"), at(UNSEEN):
                _require_whole(GM.unveil(event.facts[UNSEEN]))
        if check := self.campaign.game.check_imported:
            check(GM.read(event))

    def _require_known(self, kind: str) -> None:
        try:
            wording.template_of(self.campaign, kind if re.fullmatch(r"[a-z_]+", kind) else "")
        except TemplateDoesNotExist:
            raise Flaw(_("This game has no entries of the kind “%(kind)s”.") % {"kind": brief(kind)}, "kind") from None
        self._kinds.add(kind)

    def _mention(self, record: Any) -> Mention:
        is_unseen = isinstance(record, dict) and values.a_flag(record.pop("unseen", False))
        values.an_object(record, "character", "acted")
        character = self.draft.key(self.draft.party.model, record["character"])
        acted = values.a_flag(record["acted"])
        return Mention(campaign_id=self.campaign.pk, character=character, acted=acted, unseen=is_unseen)

    def _store(self) -> int:
        events = self._events
        with self.draft.storing():
            Event.objects.bulk_create(events)
        # One event can change thousands of rows.
        for start in range(0, max(len(self._changes), len(self._mentions)), BATCH):
            with self.draft.storing():
                Change.objects.bulk_create(self._changes[start : start + BATCH])
                Mention.objects.bulk_create(self._mentions[start : start + BATCH])
        self.draft.keys[Event].update((event.number, event.pk) for event in events)
        self._events, self._changes, self._mentions = [], [], []
        return len(events)


def _changes_an_event(record: Record) -> bool:
    """Such a change needs the earlier event's key, which it has only once it is stored."""
    changes = record.value.get("changes")
    return isinstance(changes, list) and any(
        isinstance(change, dict) and change.get("table") == "events" for change in changes
    )


def _each(record: dict[str, Any], name: str, read: Callable[[Any], T]) -> list[T]:
    with at(name):
        parts = values.a_list(record.get(name, []))
    found = []
    for index, part in enumerate(parts):
        try:
            found.append(read(part))
        except Flaw as flaw:
            raise flaw.within(name, index) from None
    return found


def _require_whole(whole: Any) -> None:
    """The dice and the reason of an event that hidden characters had a part in."""
    values.an_object(whole, "dice", "reason")
    values.read_fields({"reason": EVENT_COLUMNS["reason"]}, whole, besides=("dice",))
    values.a_list(whole["dice"])
    _each(whole, "dice", _require_die)


def _require_die(die: Any) -> None:
    values.an_object(die, "sides", "face", "entered")
    values.a_number(die["face"], 1, values.a_number(die["sides"], 1, notation.MAX_SIDES))
    values.a_flag(die["entered"])
