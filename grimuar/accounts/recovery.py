"""A forgotten password. A code that its owner has kept, or one sent to their Telegram chat, sets a new one."""

import string
import textwrap
import unicodedata
from datetime import timedelta
from urllib.parse import urlencode

from axes.utils import reset as lift_lockout
from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from grimuar.accounts.models import RecoveryAttempt, RecoveryCode, User, digest_of
from grimuar.notices import outbox

# Digits are the same in every keyboard layout. So many of them make 79 bits.
DIGITS = 24
SENT_CODE_LASTS = timedelta(minutes=30)
# Latin and Cyrillic letters that handwritten digits are taken for.
MISREAD = str.maketrans("oOоОlIiзЗбБ", "00001113366")


def digits_of(typed: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFKC", typed).translate(MISREAD) if sign in string.digits)


@transaction.atomic
def make_code(user: User) -> str:
    """A code to keep, in place of the last one. It can't be had again."""
    user.recovery_codes.filter(expires=None).delete()
    User.objects.filter(pk=user.pk).update(knows_of_recovery=True)
    return _issue(user)


def send_code(name: str) -> None:
    """Does nothing unless the account trusts a chat. Earlier codes stand, since anybody may ask for another."""
    RecoveryCode.objects.filter(expires__lt=timezone.now()).delete()
    user = User.objects.named(name).first()
    if user and (chat := outbox.recovery_chat_of(user)):
        with translation.override(chat.language):
            outbox.write(chat, _letter(user, _issue(user, SENT_CODE_LASTS)), lasts=SENT_CODE_LASTS)


def redeem(name: str, code: str, password: str) -> User | None:
    """The account, with its new password, if the code is its own and still stands."""
    codes = RecoveryCode.objects.filter(user__in=User.objects.named(name), digest=digest_of(code))
    found = codes.exclude(expires__lt=timezone.now()).select_related("user").first()
    if found is None:
        return None
    user = found.user
    user.set_password(password)  # Slow, so it is done before the write lock is taken.
    with transaction.atomic():
        spent, _by_model = found.delete()
        if not spent:
            return None
        user.save(update_fields=["password"])
        start_afresh(user, through_chat=found.expires is not None)
    return user


def start_afresh(user: User, *, through_chat: bool = False) -> None:
    """Call when the password has changed. Whoever knew the old one may have made a code or linked a chat."""
    if not through_chat:
        outbox.distrust_chats(user)
    if user.kept_recovery_code:
        User.objects.filter(pk=user.pk).update(knows_of_recovery=False)
    user.recovery_codes.all().delete()
    RecoveryAttempt.objects.filter(name=user.folded_name).delete()
    lift_lockout(username=user.folded_name)


def _issue(user: User, lasts: timedelta | None = None) -> str:
    code = get_random_string(DIGITS, string.digits)
    user.recovery_codes.create(digest=digest_of(code), expires=timezone.now() + lasts if lasts else None)
    return "-".join(textwrap.wrap(code, 4))


def _letter(user: User, code: str) -> str:
    """Only the host's own setting makes a link: whoever asks could name any site as the request's host."""
    if settings.PUBLIC_URL:
        query = urlencode({"username": user.username, "code": code})
        ask = _("Open this link to set a new password for %(name)s:")
        key = f"{settings.PUBLIC_URL}{reverse('recover')}?{query}"
    else:
        ask, key = _("Type this code to set a new password for %(name)s:"), code
    care = _(
        "It works once, for half an hour. Show it to nobody, not even the GM. If you did not ask for it, do nothing."
    )
    return "\n\n".join([ask % {"name": user.username}, key, care])
