"""The one write path: every change to a game, from a page or from the API, is a call of `play`."""

import hashlib
import json
import logging
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.db import OperationalError, connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign import live
from campaign.access import Visitor, member_or_404
from campaign.actions import action_named, idempotency
from campaign.actions.base import Action
from campaign.errors import Rejected
from campaign.live import waiting
from campaign.log import index
from campaign.models import Audience, Event, Member
from campaign.turn import Turn
from rules.errors import OverLimit, Refusal

logger = logging.getLogger(__name__)
_sqlite_writer = threading.Lock()

# In SQL, since every action runs them, and the ORM is slow to build them.
NEXT_VERSION = "UPDATE campaign_campaign SET version = version + 1 WHERE id = %s"
NEXT_VERSION_IF_UNCHANGED = """
    UPDATE campaign_campaign SET version = version + 1
    WHERE id = %(campaign)s AND version = %(version)s AND discard_at IS NULL
      AND NOT EXISTS (SELECT 1 FROM campaign_event WHERE author_id = %(user)s AND "key" = %(key)s)
"""
HISTORY = """
    SELECT (SELECT id FROM campaign_event WHERE author_id = %(user)s AND "key" = %(key)s LIMIT 1),
           (SELECT COUNT(*) FROM campaign_event WHERE author_id = %(user)s AND created_at > %(since)s)
"""


@dataclass(frozen=True)
class Played:
    member: Member
    action: type[Action]
    event: Event
    is_repeat: bool = False

    @property
    def actor_id(self) -> int:
        """The character that acted, or that the action made."""
        return self.event.mentions.get(acted=True).character


def play(user: Visitor, campaign_id: int, action: str | type[Action], data: Mapping[str, Any], key: str = "") -> Played:
    """Do an action whole, or raise `Rejected` (`Http404` to a stranger) and change nothing."""
    try:
        member = member_or_404(user, campaign_id)
        form = action_named(member, action) if isinstance(action, str) else action
        digest = _digest(form, data) if key else ""
        if repeat := _admit(member, form, key, digest):
            return repeat
        with _rejecting(member):
            bound = form(member, data)
            prepared = bound.screen()
            with in_line(), transaction.atomic():
                if not _lock_if_unchanged(member, key):
                    _lock(campaign_id)
                    member = member_or_404(user, campaign_id)
                    if repeat := _admit(member, form, key, digest):
                        transaction.set_rollback(True)
                        return repeat
                    bound = form(member, {**data, **prepared})
                return Played(member, form, _take_turn(bound, key, digest))
    except OperationalError as error:
        logger.exception("A turn could not be stored")
        message = _("The server could not save this: its database is busy, full or away. It is safe to try again.")
        raise Rejected(HTTPStatus.SERVICE_UNAVAILABLE, message) from error


def _admit(member: Member, form: type[Action], key: str, digest: str) -> Played | None:
    """What came of this request before, if it is a repeat. A new one must be within the user's rate."""
    earlier_id, recent = _history(member, key)
    if earlier_id:
        return Played(member, form, _repeated(member, earlier_id, digest), is_repeat=True)
    _require_pace(recent)
    return None


@contextmanager
def _rejecting(member: Member) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        may_force = member.is_gm and isinstance(refusal, OverLimit)
        raise Rejected.by_rule(refusal, {"force": True} if may_force else None) from refusal


@contextmanager
def in_line() -> Iterator[None]:
    """SQLite's waiting writers only poll, so a busy one would pass them again and again. Here they queue."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        yield
        return
    if not _sqlite_writer.acquire(timeout=connection.settings_dict["OPTIONS"]["timeout"]):
        raise OperationalError("database is locked")
    try:
        yield
    finally:
        _sqlite_writer.release()


def _lock_if_unchanged(member: Member, key: str) -> bool:
    """Take the lock if all that was read without it still holds, so that nothing need be read again."""
    campaign = member.campaign
    known = {"campaign": campaign.pk, "version": campaign.version, "user": member.user_id, "key": key or None}
    with connection.cursor() as cursor:
        cursor.execute(NEXT_VERSION_IF_UNCHANGED, known)
        if not cursor.rowcount:
            return False
    campaign.version += 1
    return True


def _lock(campaign_id: int) -> None:
    """Writing first takes the lock, on SQLite and PostgreSQL alike."""
    with connection.cursor() as cursor:
        cursor.execute(NEXT_VERSION, [campaign_id])


def _take_turn(action: Action, key: str, digest: str) -> Event:
    action.validate()
    member, campaign, cleaned = action.member, action.campaign, action.cleaned_data
    event = Event(
        campaign=campaign,
        number=campaign.version,
        revised=campaign.version,
        topic=action.topic,
        author_id=member.user_id,
        author_name=str(member),
        audience=Audience.SECRET if cleaned["secret"] else Audience.ALL,
        reason=cleaned["reason"],
        undoer=action.undoer,
        key=key,
        digest=digest,
    )
    turn = Turn(member, event, cleaned["dice"], force=cleaned["force"])
    action.perform(turn)
    campaign.game.party(member).waiting.follow(turn)
    turn.finish()
    waiting.record_after(turn)
    live.announce(campaign.pk, campaign.version)
    if any(number % index.STRIDE == 0 for number in range(event.number, campaign.version + 1)):
        index.catch_up_soon()
    return event


def _digest(form: type[Action], data: Mapping[str, Any]) -> str:
    body = json.dumps([form.__name__, data], sort_keys=True)
    return hashlib.blake2b(body.encode(), digest_size=16).hexdigest()


def _history(member: Member, key: str) -> tuple[int | None, int]:
    """The id of the event that this user has sent this key for, and how many actions they played in the last minute."""
    idempotency.require_valid(key)
    minute_ago = connection.ops.adapt_datetimefield_value(timezone.now() - timedelta(minutes=1))
    with connection.cursor() as cursor:
        cursor.execute(HISTORY, {"user": member.user_id, "key": key or None, "since": minute_ago})
        earlier_id, recent = cursor.fetchone()
    return earlier_id, recent


def _repeated(member: Member, event_id: int, digest: str) -> Event:
    event = Event.objects.get(pk=event_id)
    if event.campaign_id != member.campaign_id or event.digest != digest:
        raise idempotency.misused()
    return event


def _require_pace(recent: int) -> None:
    limit = settings.ACTIONS_PER_MINUTE
    if limit and recent >= limit:
        message = _("Too many actions: the limit for one minute is %(limit)s. Wait a little.") % {"limit": limit}
        raise Rejected(HTTPStatus.TOO_MANY_REQUESTS, message)
