"""What an idempotency key must be, for an action and for an import alike."""

from http import HTTPStatus

from django.utils.translation import gettext as _

from campaign import limits
from campaign.errors import Rejected


def require_valid(key: str) -> None:
    if len(key) > limits.KEY or not key.isprintable():
        message = _("An idempotency key is at most %(limit)s printable characters.") % {"limit": limits.KEY}
        raise Rejected(HTTPStatus.BAD_REQUEST, message)


def misused() -> Rejected:
    return Rejected(HTTPStatus.CONFLICT, _("This idempotency key was already used for something else."))
