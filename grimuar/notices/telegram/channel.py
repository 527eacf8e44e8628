"""Sending to a chat. No markup is asked for, so users' text stays text."""

from typing import Any

from grimuar.notices.channel import Button, Channel, Message
from grimuar.notices.models import Recipient
from grimuar.notices.telegram import api

TEXT_UNITS = 4096
BUTTONS = 10


def deliver(recipient: Recipient, message: Message) -> None:
    link = f"\n{message.url}" if message.url else ""
    text = cut(f"{message.title}\n{message.body}", TEXT_UNITS - len(link)) + link
    keyboard = [[{"text": button.label, "callback_data": _data(button)}] for button in message.buttons[:BUTTONS]]
    say(int(recipient.address), text, **({"reply_markup": {"inline_keyboard": keyboard}} if keyboard else {}))


def say(chat_id: int, text: str, **more: Any) -> None:
    text = cut(text, TEXT_UNITS)
    api.call("sendMessage", chat_id=chat_id, text=text, link_preview_options={"is_disabled": True}, **more)


def cut(text: str, units: int) -> str:
    """Telegram counts in UTF-16."""
    encoded = text.encode("utf-16-le")
    return text if len(encoded) <= 2 * units else encoded[: 2 * (units - 1)].decode("utf-16-le", "ignore") + "…"


def _data(button: Button) -> str:
    return f"roll:{button.campaign}:{button.actor}:{button.request}"


TELEGRAM = Channel(deliver, api.is_set_up)
