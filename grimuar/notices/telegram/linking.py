"""Tying an account to a chat, by a code that works once."""

import secrets
from datetime import timedelta
from functools import cache
from http import HTTPStatus

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaign.errors import Rejected
from campaign.views.links import origin
from grimuar.accounts.models import digest_of
from grimuar.notices import outbox
from grimuar.notices.channel import Undelivered
from grimuar.notices.models import LinkCode, Recipient, Via
from grimuar.notices.telegram import api

CODE_LASTS = timedelta(hours=1)


@cache
def bot_name() -> str:
    return str(api.call("getMe")["username"])


def new_link(request: HttpRequest, *, recovers: bool) -> str:
    """The address that opens the bot with a fresh code. The caller's earlier code stops working."""
    if not api.is_set_up():
        raise Rejected(HTTPStatus.CONFLICT, _("The host of this site has not set up a Telegram bot."))
    try:
        bot = bot_name()
    except Undelivered:
        message = _("Telegram does not answer this site. Try again later, or tell the host.")
        raise Rejected(HTTPStatus.SERVICE_UNAVAILABLE, message) from None
    code = secrets.token_hex(16)
    columns = {
        "digest": digest_of(code),
        "language": translation.get_language(),
        "origin": origin(request),
        "recovers": recovers,
        "expires_at": timezone.now() + CODE_LASTS,
    }
    LinkCode.objects.update_or_create(user_id=request.user.pk or 0, defaults=columns)
    return f"https://t.me/{bot}?start={code}"


@transaction.atomic
def redeem(code: str, chat_id: int, label: str) -> Recipient | None:
    """An account has one chat, so this one takes the place of any other."""
    codes = LinkCode.objects.filter(digest=digest_of(code), expires_at__gt=timezone.now())
    found = codes.first()
    if not found or not codes.delete()[0]:
        return None
    Recipient.objects.filter(user=found.user, channel=Via.TELEGRAM).exclude(address=str(chat_id)).delete()
    # A chat that is linked again keeps the trust that it had.
    trust = {"recovers": True} if found.recovers else {}
    return outbox.enrol(
        found.user, Via.TELEGRAM, str(chat_id), label=label[:100], language=found.language, origin=found.origin, **trust
    )
