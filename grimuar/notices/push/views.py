"""What the page's script calls. No answer repeats an endpoint or a browser's keys."""

import secrets
from http import HTTPStatus
from typing import Any, cast

from django import forms
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from campaign.views.links import origin
from grimuar.accounts.models import User
from grimuar.notices import outbox
from grimuar.notices.models import Recipient, Via
from grimuar.notices.push import addresses, devices

MAX_BROWSERS = 10


class Subscription(forms.Form):
    endpoint = forms.CharField(max_length=2000)
    public_key = forms.CharField(max_length=100)
    secret = forms.CharField(max_length=30)

    def clean(self) -> None:
        from grimuar.notices.push import encryption  # Its library is large, and many a server never pushes.

        if self.errors:
            return
        if not addresses.is_known_service(self.cleaned_data["endpoint"]):
            self.add_error("endpoint", "Not a known push service.")
        if not encryption.are_usable(self.cleaned_data["public_key"], self.cleaned_data["secret"]):
            self.add_error(None, "These keys can't be used.")

    def keys_for(self, user: User, device: str) -> dict[str, Any]:
        keys = {name: self.cleaned_data[name] for name in ("public_key", "secret")}
        return {**keys, "device": device, "stamp": devices.password_stamp(user)}


@login_required
@require_POST
def server_key(request: HttpRequest) -> HttpResponse:
    """The public half. A POST, because the first call makes the pair."""
    from grimuar.notices.push import vapid

    return HttpResponse(vapid.public_key(), content_type="text/plain")


@sensitive_post_parameters()
@login_required
@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    user, form = cast(User, request.user), Subscription(request.POST)
    if not form.is_valid():
        return HttpResponse(form.errors.as_text(), content_type="text/plain", status=HTTPStatus.BAD_REQUEST)
    endpoint, device, label = form.cleaned_data["endpoint"], secrets.token_hex(16), devices.label(request)
    with transaction.atomic():
        # Two browsers that subscribe at once are counted in turn.
        User.objects.select_for_update().get(pk=user.pk)
        others = user.recipients.filter(channel=Via.PUSH).exclude(address=endpoint)
        earlier = devices.subscription_of(request).exclude(address=endpoint)
        if others.filter(is_gone=False).exclude(pk__in=earlier).count() >= MAX_BROWSERS:
            return HttpResponse(status=HTTPStatus.CONFLICT)
        earlier.delete()
        ended = others.filter(is_gone=True)
        (ended if others.count() >= MAX_BROWSERS else ended.filter(label=label)).delete()
        keys = form.keys_for(user, device)
        outbox.enrol(user, Via.PUSH, endpoint, keys=keys, label=label, language=get_language(), origin=origin(request))
    response = HttpResponse(status=HTTPStatus.CREATED)
    devices.remember(request, response, device)
    return response


@sensitive_post_parameters()
@login_required
@require_POST
def renew(request: HttpRequest) -> HttpResponse:
    """Follow what the browser has now. This never turns on what the user turned off, or what the service ended."""
    user, form = cast(User, request.user), Subscription(request.POST)
    row = devices.subscription_of(request).filter(user=user)
    recipient = row.first()
    if recipient is None or not form.is_valid():
        row.update(is_gone=True)
        return _ended()
    endpoint, device = form.cleaned_data["endpoint"], recipient.keys["device"]
    if recipient.is_gone and recipient.address == endpoint:
        return _ended()
    keys = form.keys_for(user, device)
    if (recipient.address, recipient.keys) != (endpoint, keys):
        with transaction.atomic():
            Recipient.objects.filter(channel=Via.PUSH, address=endpoint).exclude(pk=recipient.pk).delete()
            row.update(address=endpoint, keys=keys, is_gone=False)
    response = HttpResponse(status=HTTPStatus.NO_CONTENT)
    devices.remember(request, response, device)
    return response


def _ended() -> HttpResponse:
    response = HttpResponse(status=HTTPStatus.GONE)
    response.delete_cookie(devices.COOKIE, samesite="Lax")
    return response
