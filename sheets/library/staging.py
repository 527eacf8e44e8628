"""Adding thousands of entries with one event, while other tables play on.

They are stored unseen, a few at a time: entries on removed shelves, and foes in the role `staged`. The event then only
brings the shelves in, and a foe is in the library for as long as the shelves of its batch are.
"""

import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any, ClassVar, TypeVar

from django.db import transaction
from django.db.models import Q, QuerySet

from campaign.access import Visitor
from campaign.errors import Rejected
from campaign.fields import TextField
from campaign.models import Change, Event, Topic
from campaign.play import Played, in_line, play
from campaign.turn import Turn
from rules.errors import Refusal
from sheets import later_work
from sheets.actions.base import SheetAction
from sheets.library import shelves, stock
from sheets.library.sections import Section
from sheets.models import Character, Entry, Portrait, Role
from sheets.party import Party

T = TypeVar("T")
Foe = tuple[Character, Sequence[Entry]]

KIND = "stock_library"
FOES_AT_ONCE = 50
# No import that is still running is this old.
ABANDONED_SECONDS = 3_600


class Publish(SheetAction[Any]):
    """It is in no game's table of actions: `add` plays a subclass that names the batch."""

    topic = Topic.SHEETS
    gm_only = True
    batch: ClassVar[str]
    count: ClassVar[int]
    pictures: ClassVar[Iterable[bytes]]

    # What tells this request from another that is sent under the same idempotency key.
    fingerprint = TextField(required=False)

    def perform(self, turn: Turn) -> None:
        shelves.require_room(self.party.model, self.campaign, self.count)
        for shelf in self.party.rows.filter(Q(role=Role.SHELF, batch=self.batch)):
            shelf.archived = False
            turn.create(shelf)
        self.party.rows.filter(Q(role=Role.STAGED, batch=self.batch)).update(role=Role.BESTIARY)
        self.party.stash.require_room_for_text()
        for picture in self.pictures:
            Portrait.keep(self.campaign, picture)
        turn.keep_from_players()
        turn.log(KIND, count=self.count)


def add(
    user: Visitor,
    party: Party[Any],
    *,
    foes: Sequence[Foe] = (),
    entries: Sequence[Entry] = (),
    portraits: Iterable[bytes] = (),
    key: str = "",
    fingerprint: str = "",
) -> Played:
    """Put unsaved, valid rows in the library, or raise `Rejected` and leave nothing of them."""

    class PublishThese(Publish):
        batch = _new_batch()
        count = len(foes) + len(entries)
        pictures = portraits

    PublishThese(party.member, {}).require_permission()
    is_published = False
    try:
        if not (key and Event.objects.filter(author_id=party.member.user_id, key=key).exists()):
            _require_room(party, PublishThese.count)
            _sweep(party)
            _stage(party, PublishThese.batch, foes, entries)
        played = play(user, party.campaign.pk, PublishThese, {"fingerprint": fingerprint}, key)
        is_published = not played.is_repeat
        return played
    finally:
        if not is_published:
            _discard(party, _unseen(party).filter(batch=PublishThese.batch))


def added(party: Party[Any], event: Event, section: Section) -> QuerySet[Any]:
    """What an event of `add` brought to a section, and is still there."""
    batch = _batch_of(party, event)
    return stock.rows(party, section).filter(**{"batch" if section.holds_foes else "character__batch": batch})


def withdraw(party: Party[Any], event: Event) -> None:
    """The foes' part in an undo of `add`. As with any new row, later work on one of them stands in its way."""
    foes = party.rows.filter(Q(role=Role.BESTIARY, batch=_batch_of(party, event)))
    later_work.require_unmentioned(event, foes)
    foes.update(role=Role.STAGED)


def _batch_of(party: Party[Any], event: Event) -> str | None:
    brought = Change.objects.filter(event=event, model=party.model._meta.label_lower).values("row")
    batch: str | None = party.rows.filter(pk__in=brought).exclude(Q(batch="")).values_list("batch", flat=True).first()
    return batch


def _require_room(party: Party[Any], coming: int) -> None:
    try:
        shelves.require_room(party.model, party.campaign, coming)
    except Refusal as refusal:
        raise Rejected.by_rule(refusal, None) from refusal


def _stage(party: Party[Any], batch: str, foes: Sequence[Foe], entries: Sequence[Entry]) -> None:
    for foe, _entries in foes:
        vars(foe).update(campaign_id=party.campaign.pk, role=Role.STAGED, hidden=False, batch=batch)
    for some in _pieces(foes, FOES_AT_ONCE):
        _store(party, some)
    # Foes alone get an empty shelf, for the event to bring in.
    for held in list(_pieces(entries, shelves.SHELF_SIZE)) or [()]:
        _store(party, [(shelves.new_shelf(party.model, party.campaign, batch=batch, archived=True), held)])


def _store(party: Party[Any], holders: Sequence[Foe]) -> None:
    with _short_write():
        party.model._base_manager.bulk_create(holder for holder, _entries in holders)
        for holder, entries in holders:
            for position, entry in enumerate(entries):
                entry.character, entry.position = holder, position
        held = sorted((entry for _holder, entries in holders for entry in entries), key=lambda each: each.list_name())
        for name, alike in groupby(held, key=lambda each: each.list_name()):
            party.model.list_model(name)._base_manager.bulk_create(alike)


def _new_batch() -> str:
    """It begins with the time, so that one which was abandoned can be told from one that is being stored."""
    return f"{int(time.time()):012}{secrets.token_hex(10)}"


def _sweep(party: Party[Any]) -> None:
    """Delete what killed processes left. A batch that was undone is unseen too, but the log names its shelves."""
    old = _unseen(party).filter(Q(batch__gt="", batch__lt=f"{int(time.time()) - ABANDONED_SECONDS:012}"))
    logged = Change.objects.filter(model=party.model._meta.label_lower, row__in=old.values("pk")).values("row")
    published = party.rows.filter(pk__in=logged).values("batch")
    _discard(party, old.exclude(Q(batch__in=published)))


def _unseen(party: Party[Any]) -> QuerySet[Any]:
    return party.rows.filter(Q(role=Role.STAGED) | Q(role=Role.SHELF, archived=True))


def _discard(party: Party[Any], rows: QuerySet[Any]) -> None:
    for ids in _pieces(list(rows.values_list("pk", flat=True)), FOES_AT_ONCE):
        with _short_write():
            party.rows.filter(pk__in=ids).delete()


@contextmanager
def _short_write() -> Iterator[None]:
    with in_line(), transaction.atomic():
        yield


def _pieces(whole: Sequence[T], size: int) -> Iterable[Sequence[T]]:
    return (whole[start : start + size] for start in range(0, len(whole), size))
