"""One import at a time for each user, and one campaign for each idempotency key. The database holds both rules."""

import hashlib
from datetime import timedelta
from functools import partial
from http import HTTPStatus
from typing import IO

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign import limits
from campaign.access import Visitor
from campaign.actions import idempotency
from campaign.errors import Rejected
from campaign.models import Campaign, ImportTicket
from campaign.transfer.flaws import Flaw

# An import that has shown no life for this long was killed, and its user may start another.
SILENCE = timedelta(minutes=2)
RENEWAL = timedelta(seconds=10)


def take(user: Visitor, key: str, file: IO[bytes]) -> ImportTicket:
    """A new ticket or, if this key has brought this file before, the one that has its campaign."""
    idempotency.require_valid(key)
    digest = _digest(file) if key else ""
    own = ImportTicket.objects.filter(user_id=user.pk or 0)
    if key and (earlier := own.filter(key=key, campaign__isnull=False).first()):
        if earlier.digest != digest:
            raise idempotency.misused()
        return earlier
    try:
        with transaction.atomic():
            own.filter(campaign=None, renewed_at__lt=timezone.now() - SILENCE).delete()
            return own.create(user_id=user.pk or 0, key=key, digest=digest, renewed_at=timezone.now())
    except IntegrityError:
        message = _("An import of yours is still running. Wait for it to end, and look at your campaigns.")
        raise Rejected(HTTPStatus.CONFLICT, message) from None


def renew(ticket: ImportTicket) -> None:
    if (now := timezone.now()) - ticket.renewed_at > RENEWAL:
        ticket.renewed_at = now
        if not _running(ticket).update(renewed_at=now):
            raise given_up()


def redeem(ticket: ImportTicket, campaign: Campaign) -> None:
    """Call it in the transaction that opens the campaign, so that a retry finds both or neither."""
    if not _running(ticket).update(campaign=campaign if ticket.key else None):
        raise given_up()


def release(ticket: ImportTicket) -> None:
    _running(ticket).delete()


def given_up() -> Flaw:
    return Flaw(_("The import stood still for too long and was given up. Try again."))


def _running(ticket: ImportTicket) -> QuerySet[ImportTicket]:
    return ImportTicket.objects.filter(pk=ticket.pk, campaign=None)


def _digest(file: IO[bytes]) -> str:
    digest = hashlib.blake2b(digest_size=16)
    file.seek(0)
    for chunk in iter(partial(file.read, limits.MB), b""):
        digest.update(chunk)
    return digest.hexdigest()
