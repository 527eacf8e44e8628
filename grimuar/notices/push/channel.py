"""Sending one notice to one browser (RFC 8030)."""

import json
import re
import time
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from django.utils.http import parse_http_date_safe

from grimuar.notices import client
from grimuar.notices.channel import Channel, Gone, Later, Message, Refused
from grimuar.notices.models import Recipient
from grimuar.notices.push import addresses, devices

if TYPE_CHECKING:
    import httpx

DAY = 24 * 3600
HEADERS = {
    "Content-Encoding": "aes128gcm",
    "Content-Type": "application/octet-stream",
    # How long the service keeps it for a device that is off.
    "TTL": str(3 * DAY),
    # A dozing phone puts off anything less.
    "Urgency": "high",
}
# At up to six bytes a character, these fit the 2,700 bytes that Firefox on Android takes.
TITLE_LENGTH = 80
BODY_LENGTH = 320


def deliver(recipient: Recipient, message: Message) -> None:
    from grimuar.notices.push import encryption, vapid  # Their library is large, and many a server never pushes.

    endpoint, keys = recipient.address, recipient.keys
    if not addresses.is_known_service(endpoint):
        raise Gone("not a known push service")
    if devices.is_signed_out(recipient):
        raise Gone("signed out by a change of password")
    answer = client.post(
        endpoint,
        content=encryption.encrypt(_payload(message), keys["public_key"], keys["secret"]),
        headers={**HEADERS, "Authorization": vapid.authorization(endpoint, recipient.site)},
    )
    if answer.is_success:
        return
    if answer.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        raise Gone(_reason(answer))
    if answer.status_code == HTTPStatus.TOO_MANY_REQUESTS or answer.is_server_error:
        raise Later(_reason(answer), _pause(answer.headers.get("Retry-After", "")))
    raise Refused(_reason(answer))


def _payload(message: Message) -> bytes:
    link = urlsplit(message.url)._replace(scheme="", netloc="").geturl()
    notice = {"title": _cut(message.title, TITLE_LENGTH), "body": _cut(message.body, BODY_LENGTH), "url": link}
    return json.dumps(notice, ensure_ascii=False).encode()


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def _reason(answer: "httpx.Response") -> str:
    """The status, and Apple's one word for it. The rest of an answer may repeat the endpoint."""
    word = re.search(r'"reason": ?"([A-Za-z]{1,30})"', answer.text)
    return f"HTTP {answer.status_code} {word[1]}" if word else f"HTTP {answer.status_code}"


def _pause(retry_after: str) -> float:
    """The header holds either seconds or a date."""
    seconds = float(retry_after) if retry_after.isdecimal() else (parse_http_date_safe(retry_after) or 0) - time.time()
    return min(max(seconds, 0), DAY)


PUSH = Channel(deliver)
