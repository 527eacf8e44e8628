"""Which browser a subscription belongs to. A cookie names it, since a subscription outlasts a session."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from grimuar.accounts.models import User, digest_of
from grimuar.notices.models import Recipient, Via

COOKIE = "push_device"
COOKIE_AGE = 400 * 24 * 3600
# What a User-Agent holds, and what people call it. The first match counts: Edge also says Chrome, and Chrome Safari.
BROWSERS = {
    "Firefox": "Firefox",
    "Edg": "Edge",
    "OPR": "Opera",
    "YaBrowser": "Yandex",
    "Chrome": "Chrome",
    "": "Safari",
}
SYSTEMS = ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")


def subscription_of(request: HttpRequest) -> QuerySet[Recipient]:
    """That of the browser which asks, whoever made it."""
    device = request.COOKIES.get(COOKIE, "")
    return (
        Recipient.objects.filter(channel=Via.PUSH, keys__device=device)
        if device.isalnum()
        else Recipient.objects.none()
    )


def remember(request: HttpRequest, response: HttpResponse, device: str) -> None:
    response.set_cookie(COOKIE, device, max_age=COOKIE_AGE, secure=request.is_secure(), httponly=True, samesite="Lax")


def label(request: HttpRequest) -> str:
    agent = request.headers.get("User-Agent", "")
    browser = next(name for mark, name in BROWSERS.items() if mark in agent)
    return next((f"{browser}, {system}" for system in SYSTEMS if system in agent), browser)


def password_stamp(user: User) -> str:
    return digest_of(user.password)


def is_signed_out(recipient: Recipient) -> bool:
    """A new password signs other devices out. One that is still signed in renews its stamp on its next page."""
    return bool(recipient.keys["stamp"] != password_stamp(recipient.user))


def on_sign_out(request: HttpRequest, **signal: Any) -> None:
    subscription_of(request).delete()


def on_sign_in(request: HttpRequest, user: User, **signal: Any) -> None:
    """Whoever used this browser before may have let their session expire."""
    subscription_of(request).exclude(user=user).delete()
