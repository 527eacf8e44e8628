"""Deleting campaigns. One vanishes at once, by losing its members; its rows go afterwards, a few at a time."""

import time
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign import background, live
from campaign.models import Campaign, Event, Invite, Member
from campaign.transfer import schema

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
    background.start(sweep)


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
