"""Keeping the stored waits in step with the game. Pages, the API and notices all read those."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from campaign.models import Campaign, Event, Member, Topic, Wait, Why
from campaign.models.lookup import rows_where, update_row

if TYPE_CHECKING:
    from campaign.turn import Turn

# What can change in a wait that stays the same wait.
WORDING = ("name", "reason", "path", "is_secret")


def shown_to(member: Member) -> list[Wait]:
    """The most pressing first."""
    waits = [wait for wait in rows_where(Wait, campaign_id=member.campaign_id) if member.is_gm or not wait.is_secret]
    for wait in waits:
        wait.campaign = member.campaign
    return by_urgency(waits)


def by_urgency(waits: list[Wait]) -> list[Wait]:
    return sorted(waits, key=lambda wait: Why.values.index(wait.why))


def for_user(user_id: int) -> QuerySet[Wait]:
    """In all their campaigns."""
    seats = Member.objects.filter(user_id=user_id)
    as_gm = Q(user=None, campaign__in=seats.filter(is_gm=True).values("campaign"))
    return Wait.objects.filter(as_gm | Q(user_id=user_id, campaign__in=seats.values("campaign")))


def record_after(turn: Turn) -> None:
    campaign = turn.campaign
    if turn.event.topic == Topic.TABLE:
        # The seats may have changed, and an undo writes to copies of its own of the campaign and the scene.
        record(rows_where(Campaign, id=campaign.pk)[0], redraw=True)
    elif campaign.waited is None or campaign.game.party(turn.member).waiting.is_moved_by(turn):
        record(campaign)


def record(campaign: Campaign, *, since: datetime | None = None, redraw: bool = False) -> None:
    """Call with the campaign's lock. A wait that still stands keeps its row, and so the time when it began."""
    # A party of its own: the turn's may be a player's, and may have listed its characters before they changed.
    party = campaign.game.party(Member(campaign=campaign, is_gm=True))
    wanted = {_identity(wait): wait for wait in ([] if campaign.archived else party.waiting.work_out())}
    awaits_posts = any(wait.why == Why.POST for wait in wanted.values())
    ended, reworded = [], []
    for stored in rows_where(Wait, campaign_id=campaign.pk):
        if (wait := wanted.pop(_identity(stored), None)) is None:
            ended.append(stored.pk)
        elif any(getattr(wait, name) != getattr(stored, name) for name in WORDING):
            wait.pk = stored.pk
            reworded.append(wait)
    if ended:
        Wait.objects.filter(pk__in=ended).delete()
    if reworded:
        Wait.objects.bulk_update(reworded, WORDING)
    began = since or timezone.now()
    for wait in wanted.values():
        wait.since = began
    Wait.objects.bulk_create(wanted.values())
    if ended or reworded or wanted or redraw or campaign.waited is None:
        update_row(campaign, waited=campaign.version, changed=campaign.version, awaits_posts=awaits_posts)


def record_missing() -> None:
    """For campaigns from before waits were stored. Theirs count from the latest event."""
    for pk in list(Campaign.objects.filter(waited=None, discard_at=None).values_list("pk", flat=True)):
        with transaction.atomic():
            if Campaign.objects.filter(pk=pk, waited=None).update(version=F("version")):  # takes the lock
                times = Event.objects.filter(campaign_id=pk).order_by("-number").values_list("created_at", flat=True)
                record(Campaign.objects.get(pk=pk), since=times.first())


def _identity(wait: Wait) -> tuple[object, ...]:
    return wait.user_id, wait.character, wait.why, wait.matter, wait.about
