"""Limits on signing in (kept by django-axes) and on signing up. The server puts the client's address in REMOTE_ADDR."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from grimuar.accounts import names
from grimuar.accounts.models import Signup


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Count failures against the account, however its name was spelled."""
    typed = (credentials or {}).get("username") or request.POST.get("username", "")
    return names.fold(typed)[:255]


def locked_out(request: HttpRequest, *_details: object) -> HttpResponse:
    wait = settings.AXES_COOLOFF_TIME
    response = render(request, "accounts/locked_out.html", {"minutes": wait // timedelta(minutes=1)}, status=429)
    response["Retry-After"] = int(wait.total_seconds())
    return response


class TooManySignups(Exception):
    """This address has had its share of accounts for the hour."""


def count_signup(request: HttpRequest) -> None:
    if not settings.SIGNUPS_PER_HOUR:
        return
    address = request.META.get("REMOTE_ADDR", "")[:45]
    Signup.objects.filter(time__lt=timezone.now() - timedelta(hours=1)).delete()
    if Signup.objects.filter(address=address).count() >= settings.SIGNUPS_PER_HOUR:
        raise TooManySignups
    Signup.objects.create(address=address)
