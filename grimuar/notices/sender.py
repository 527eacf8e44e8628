"""Sending what is due, from a thread of each worker. Nothing counts as sent until the service has taken it."""

import logging
import threading
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaign.models import Wait
from campaign.play import in_line
from grimuar.notices import due, outbox
from grimuar.notices.channel import Gone, Later, Message, Refused
from grimuar.notices.channels import CHANNELS
from grimuar.notices.models import Letter, Receipt, Recipient

logger = logging.getLogger(__name__)

# Longer than a call can take. If its sender is killed, the claim lapses and another sends.
CLAIM = timedelta(seconds=30)
# Telegram takes about one message a second in a chat.
BETWEEN_MESSAGES = timedelta(seconds=1)
LONGEST_BACKOFF_SECONDS = 300
IDLE_SECONDS = 60


def start() -> None:
    threading.Thread(target=_send_forever, name="notices", daemon=True).start()


def send_due() -> None:
    """One pass: a message for each recipient who is owed one and is not paused."""
    now = timezone.now()
    if (expired := Letter.objects.filter(expires_at__lte=now)).exists():
        expired.delete()
    owed = {*due.waits_by_recipient(now), *Letter.objects.values_list("recipient", flat=True)}
    failing = set()
    for recipient in _reachable().filter(pk__in=owed, not_before__lte=now).order_by("not_before"):
        # A service that does not answer holds up the other for one timeout a pass, not for one a recipient.
        if recipient.channel not in failing and _claim(recipient) and not _serve(recipient):
            failing.add(recipient.channel)


def _reachable() -> QuerySet[Recipient]:
    return Recipient.objects.filter(
        is_gone=False, channel__in=[key for key, each in CHANNELS.items() if each.is_set_up()]
    )


def _claim(recipient: Recipient) -> bool:
    unclaimed = Recipient.objects.filter(pk=recipient.pk, not_before=recipient.not_before)
    with in_line():
        return bool(unclaimed.update(not_before=timezone.now() + CLAIM))


def _serve(recipient: Recipient) -> bool:
    """False if the service asks for patience."""
    row = Recipient.objects.filter(pk=recipient.pk)
    try:
        with translation.override(recipient.language):
            _send_next(recipient)
    except Gone:
        row.update(is_gone=True, failures=0, not_before=timezone.now())
        recipient.letters.all().delete()
    except Later as error:
        if not recipient.failures:
            logger.warning("A notice by %s will be tried again: %s", recipient.channel, error)
        pause = max(error.seconds, min(2 ** min(recipient.failures, 10), LONGEST_BACKOFF_SECONDS))
        row.update(failures=recipient.failures + 1, not_before=timezone.now() + timedelta(seconds=pause))
        return False
    else:
        row.update(failures=0, not_before=timezone.now() + BETWEEN_MESSAGES)
    return True


def _send_next(recipient: Recipient) -> None:
    """Reads again what is due: before the claim, another worker may have sent it."""
    now = timezone.now()
    if letter := recipient.letters.first():
        _deliver(recipient, Message(_("Grimuar"), letter.text))
        letter.delete()
        return
    ids = due.waits_by_recipient(now, recipient)[recipient.pk]
    if waits := list(Wait.objects.filter(pk__in=ids).select_related("campaign")):
        _deliver(recipient, due.message_about(waits, recipient))
        Receipt.objects.bulk_create(
            [Receipt(recipient=recipient, wait_id=wait.pk, told_at=now) for wait in waits],
            update_conflicts=True,
            unique_fields=["recipient", "wait_id"],
            update_fields=["told_at"],
        )
        recipient.receipts.exclude(wait_id__in=Wait.objects.values("pk")).delete()


def _deliver(recipient: Recipient, message: Message) -> None:
    try:
        CHANNELS[recipient.channel].deliver(recipient, message)
    except Refused as error:
        logger.warning("A notice by %s was refused: %s", recipient.channel, error)


def _send_forever() -> None:
    while True:
        outbox.news.clear()
        pause = min(max(settings.NOTICE_DELAY / 10, 0.5), 5)
        try:
            if _reachable().exists():
                send_due()
            else:
                pause = IDLE_SECONDS
                connection.close()
        except Exception:  # One fault must not end all notices.
            logger.exception("Notices could not be sent")
            connection.close()
            pause = 5
        outbox.news.wait(pause)
