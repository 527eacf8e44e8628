"""What the bot does with an update. Telegram may deliver one twice, so a repeat changes nothing."""

import re
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.http import Http404
from django.utils import translation
from django.utils.translation import gettext as _

from campaign.errors import Rejected
from campaign.log import wording
from campaign.play import play
from campaign.secrecy import Reader
from grimuar.notices import outbox
from grimuar.notices.channel import Undelivered
from grimuar.notices.models import Recipient, Via
from grimuar.notices.telegram import api, linking
from grimuar.notices.telegram.channel import cut, say

START = re.compile(r"/start(?:@(?P<bot>\w+))?(?:\s+(?P<code>[\w-]+))?\s*", re.ASCII)
ROLL = re.compile(r"roll:(\d{1,18}):(\d{1,18}):(\d{1,18})", re.ASCII)
POPUP_UNITS = 200


def handle(update: dict[str, Any]) -> None:
    match update:
        case {"callback_query": press}:
            _answer_press(press)
        case {"message": {"chat": {"type": "private", "id": chat_id}, "from": person, "text": text}}:
            _answer_start(chat_id, person, text)
        case {"my_chat_member": {"chat": {"id": chat_id}, "new_chat_member": {"status": "kicked"}}}:
            Recipient.objects.filter(channel=Via.TELEGRAM, address=str(chat_id)).update(is_gone=True)


def _answer_start(chat_id: int, person: dict[str, Any], text: str) -> None:
    start = START.fullmatch(text)
    if not start or (start["bot"] and start["bot"].lower() != linking.bot_name().lower()):
        return
    label = f"@{person['username']}" if person.get("username") else person.get("first_name", "")
    if recipient := linking.redeem(start["code"] or "", chat_id, label):
        with translation.override(recipient.language):
            done = _("This chat is linked to the account %(name)s. I will write when a game waits for you.")
            outbox.write(recipient, done % {"name": recipient.user.get_username()})
        return
    with translation.override(_language(person)):
        say(chat_id, _("To link this chat, press “Link Telegram” in your profile on the site. Each link works once."))


def _answer_press(press: dict[str, Any]) -> None:
    """The right to roll comes from who pressed, never from the button. A private chat has its owner's id."""
    person = press["from"]
    recipient = Recipient.objects.filter(channel=Via.TELEGRAM, address=str(person["id"]), is_gone=False).first()
    button = ROLL.fullmatch(press.get("data", ""))
    with translation.override(recipient.language if recipient else _language(person)):
        text = _("This button is not for you, or its request is gone.")
        if recipient and button:
            with suppress(Http404):
                text = _roll(recipient, *map(int, button.groups()))
    with suppress(Undelivered):  # It only stops the button spinning, and is refused when late.
        api.call("answerCallbackQuery", callback_query_id=press["id"], text=cut(text, POPUP_UNITS), show_alert=True)


def _roll(recipient: Recipient, campaign_id: int, actor: int, request: int) -> str:
    """The key makes a second tap a repeat, even after the GM has undone the first roll."""
    try:
        played = play(
            recipient.user,
            campaign_id,
            "answer",
            {"actor": actor, "request": request},
            f"telegram:{campaign_id}:{request}",
        )
    except Rejected as rejected:
        return rejected.message
    if played.is_repeat:
        return _("This button has rolled already.")
    entry = Reader.of(played.member).read(played.event)
    result = wording.as_text(played.member.campaign, entry)
    outbox.write(recipient, f"{result}\n{recipient.site}{entry.url}")
    return result


def _language(person: dict[str, Any]) -> str:
    code = person.get("language_code", "")[:2]
    return code if code in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
