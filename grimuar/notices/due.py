"""Which waits are due to be told, and in what words."""

from collections import defaultdict
from datetime import datetime, timedelta
from itertools import groupby

from django.conf import settings
from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.models import Wait
from grimuar.notices.channel import Button, Message
from grimuar.notices.models import Mute, Receipt, Recipient

MOST_NAMED = 10


def waits_by_recipient(now: datetime, only: Recipient | None = None) -> dict[int, list[int]]:
    """The ids of the waits that still stand, and have begun, been nudged or earned their reminder since last told."""
    told = Receipt.objects.filter(recipient=OuterRef("recipient"), wait_id=OuterRef("pk"))
    rows = (
        Wait.objects.annotate(
            seat=F("campaign__members"),
            reader=F("campaign__members__user"),
            reader_is_gm=F("campaign__members__is_gm"),
            away_until=F("campaign__members__away_until"),
            recipient=F("campaign__members__user__recipients"),
            channel=F("campaign__members__user__recipients__channel"),
            is_gone=F("campaign__members__user__recipients__is_gone"),
        )
        .filter(Q(user=F("reader")) | Q(user=None, reader_is_gm=True), is_gone=False)
        .filter(Q(away_until=None) | Q(away_until__lt=timezone.localdate(now)))
        .filter(~Exists(Mute.objects.filter(member=OuterRef("seat"), channel=OuterRef("channel"))))
        .annotate(told_at=Subquery(told.values("told_at")))
    )
    if only:
        rows = rows.filter(recipient=only.pk)
    found = defaultdict(list)
    columns = rows.values_list("recipient", "pk", "since", "nudged_at", "campaign__remind_hours", "told_at")
    for recipient_id, wait_id, since, nudged_at, hours, told_at in columns:
        first = since + timedelta(seconds=settings.NOTICE_DELAY)
        reminder = max(first, since + timedelta(hours=hours)) if hours else None
        # A nudge that comes within the delay is the first notice.
        moments = (None if told_at else first, nudged_at, reminder)
        if any(moment and moment <= now and (told_at is None or told_at < moment) for moment in moments):
            found[recipient_id].append(wait_id)
    return found


def message_about(waits: list[Wait], recipient: Recipient) -> Message:
    """One message for them all, in the active language. Whoever is waited for may read all of a wait."""
    named = sorted(waits, key=lambda wait: (wait.campaign_id, wait.pk))[:MOST_NAMED]
    lines = []
    for campaign, its_waits in groupby(named, key=lambda wait: wait.campaign):
        lines += [campaign.name, *(f"• {wait}" for wait in its_waits)]
    if len(waits) > len(named):
        lines.append(f"+{len(waits) - len(named)}")
    is_one_campaign = len({wait.campaign_id for wait in waits}) == 1
    is_old = recipient.receipts.filter(wait_id__in=[wait.pk for wait in waits]).count() == len(waits)
    return Message(
        title=_("The game still waits for you") if is_old else _("The game waits for you"),
        body="\n".join(lines),
        url=recipient.site + (named[0].url if is_one_campaign else reverse("home")),
        buttons=tuple(
            Button(_label(wait), wait.campaign_id, wait.character, wait.request_id)
            for wait in named
            if wait.character and wait.request_id
        ),
    )


def _label(wait: Wait) -> str:
    return _("Roll: %(check)s") % {"check": ", ".join(filter(None, [wait.name, wait.reason]))}
