"""Deleting campaigns. One vanishes at once, by losing its members; its rows go afterwards, a few at a time."""

import logging
import threading
import time
from typing import Any

from django.db import Error, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign import live
from campaign.models import Campaign, Event, Invite, Member
from campaign.transfer import schema

logger = logging.getLogger(__name__)

BATCH = 500


@transaction.atomic
def discard(campaign: Campaign) -> None:
    Campaign.objects.filter(pk=campaign.pk).update(discard_at=timezone.now())
    members = Member.objects.filter(campaign=campaign)
    for user_id in members.values_list("user_id", flat=True):
        live.dismiss(campaign.pk, user_id)
    members.delete()
    Invite.objects.filter(campaign=campaign).delete()
    sweep_soon()


def sweep_soon() -> None:
    """Sweep in a thread of its own, so that nobody waits for it. If that is cut short, the next sweep goes on."""
    transaction.on_commit(threading.Thread(target=_sweep_alone, name="sweep", daemon=True).start)


def sweep() -> None:
    """Remove what is left of deleted campaigns and of imports that were killed."""
    while campaign := Campaign.objects.filter(discard_at__lte=timezone.now()).first():
        purge(campaign)


def purge(campaign: Campaign) -> None:
    _delete_gently(Event.objects.filter(campaign=campaign))
    for table in reversed(schema.tables(campaign.game_key)):
        _delete_gently(table.rows(campaign.pk))
    Campaign.objects.filter(pk=campaign.pk).delete()


def _delete_gently(rows: QuerySet[Any]) -> None:
    while keys := list(rows.order_by().values_list("pk", flat=True)[:BATCH]):
        started = time.monotonic()
        rows.model._base_manager.filter(pk__in=keys).only("pk").delete()
        if len(keys) == BATCH:
            # SQLite's waiting writers only poll, so they get the lock only if it is left free for a while.
            time.sleep(time.monotonic() - started)


def _sweep_alone() -> None:
    try:
        sweep()
    except Error:
        logger.exception("Deleted campaigns could not be swept away")
    finally:
        connection.close()
