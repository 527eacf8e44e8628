"""What the rest of the site asks of the notices. These only write rows: the sender does the calling."""

import threading
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from grimuar.accounts.models import User
from grimuar.notices.models import Letter, LinkCode, Recipient, Via

# Set when this process has given its sender something to do.
news = threading.Event()


def enrol(user: User, channel: Via, address: str, **columns: Any) -> Recipient:
    """Turn notices on at an address. If it was somebody else's, nothing of theirs comes with it."""
    with transaction.atomic():
        Recipient.objects.filter(channel=channel, address=address).exclude(user=user).delete()
        recipient, _is_new = Recipient.objects.update_or_create(
            channel=channel, address=address, defaults={"user": user, "is_gone": False, **columns}
        )
        transaction.on_commit(news.set)
    return recipient


def recovery_chat_of(user: User) -> Recipient | None:
    """The chat that the user trusts with their password. Never a group, whose id is negative."""
    chats = Recipient.objects.filter(user=user, channel=Via.TELEGRAM, is_gone=False, recovers=True)
    return chats.exclude(address__startswith="-").first()


def distrust_chats(user: User) -> None:
    """Notices go on. Recovery waits until the user allows it again."""
    LinkCode.objects.filter(user=user).update(recovers=False)
    Recipient.objects.filter(user=user).update(recovers=False)


def write(recipient: Recipient, text: str, lasts: timedelta = timedelta(hours=1)) -> None:
    """Send a text soon, in place of the same one if that is still on its way. After `lasts` it is dropped."""
    Letter.objects.filter(recipient=recipient, text=text).delete()
    Letter.objects.create(recipient=recipient, text=text, expires_at=timezone.now() + lasts)
    transaction.on_commit(news.set)
