"""Limits on signing in (kept by django-axes), signing up and recovery. REMOTE_ADDR holds the client's address."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from grimuar.accounts import names
from grimuar.accounts.models import RecoveryAttempt, Signup

RECOVERY_WINDOW = timedelta(hours=1)
# Within it, for one name and from one address.
RECOVERY_LIMITS = {RecoveryAttempt.Kind.TRY: (10, 30), RecoveryAttempt.Kind.SEND: (3, 10)}


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Count failures against the account, however its name was spelled."""
    return _stored_name((credentials or {}).get("username") or request.POST.get("username", ""))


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
    address = _address(request)
    Signup.objects.filter(time__lt=timezone.now() - timedelta(hours=1)).delete()
    if Signup.objects.filter(address=address).count() >= settings.SIGNUPS_PER_HOUR:
        raise TooManySignups
    Signup.objects.create(address=address)


def admits_recovery(request: HttpRequest, kind: RecoveryAttempt.Kind, typed_name: str) -> bool:
    """Count an attempt, unless its name or its address has had its share. A refused one is not stored."""
    name, address = _stored_name(typed_name), _address(request)
    for_a_name, for_an_address = RECOVERY_LIMITS[kind]
    attempts = RecoveryAttempt.objects.filter(kind=kind)
    attempts.filter(time__lt=timezone.now() - RECOVERY_WINDOW).delete()
    if attempts.filter(name=name).count() >= for_a_name or attempts.filter(address=address).count() >= for_an_address:
        return False
    attempts.create(kind=kind, name=name, address=address)
    return True


def _stored_name(typed: str) -> str:
    return names.fold(typed)[:255]


def _address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))[:45]
