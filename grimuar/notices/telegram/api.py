"""Calls of the Bot API."""

from http import HTTPStatus
from typing import Any

from django.conf import settings

from grimuar.notices import client
from grimuar.notices.channel import Gone, Later, Refused


class BadToken(Later):
    """Notices keep until the host has set a token that works."""


def is_set_up() -> bool:
    return bool(settings.TELEGRAM_TOKEN)


def call(method: str, *, seconds: float = client.ANSWER_SECONDS, **parameters: Any) -> Any:
    """The method's result, or `Undelivered`."""
    url = f"{settings.TELEGRAM_API}/bot{settings.TELEGRAM_TOKEN}/{method}"
    response = client.post(url, seconds=seconds, json=parameters)
    status = response.status_code
    try:
        answer = dict(response.json())
    except (ValueError, TypeError):
        # A proxy's own page says nothing of the chat or the token, whatever its status.
        raise Later(f"{status}, and not from the Bot API") from None
    if answer.get("ok"):
        return answer.get("result")
    reason = f"{status} {answer.get('description', '')}".replace(settings.TELEGRAM_TOKEN, "TOKEN")
    if status == HTTPStatus.UNAUTHORIZED:
        raise BadToken("Telegram refuses GRIMUAR_TELEGRAM_TOKEN. Set a token that works, and restart the server.")
    if status == HTTPStatus.FORBIDDEN or "chat not found" in reason:
        raise Gone(reason)
    if status == HTTPStatus.BAD_REQUEST:
        raise Refused(reason)
    raise Later(reason, answer.get("parameters", {}).get("retry_after", 0))
