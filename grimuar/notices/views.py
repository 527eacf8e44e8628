"""The controls of the profile page."""

from http import HTTPStatus
from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaign.errors import Rejected
from grimuar.accounts.forms import ConfirmPasswordForm
from grimuar.accounts.models import User
from grimuar.notices import outbox
from grimuar.notices.models import Mute, Recipient, Via
from grimuar.notices.telegram import linking


@login_required
@require_POST
def link_telegram(request: HttpRequest) -> HttpResponse:
    """The page's script follows the link, since the content security policy lets no form leave the site."""
    try:
        return HttpResponseClientRedirect(linking.new_link(request, recovers=True))
    except Rejected as rejected:
        messages.error(request, rejected.message)
        return HttpResponseClientRedirect(reverse("profile"))


@sensitive_post_parameters()
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def allow_recovery(request: HttpRequest, recipient_id: int) -> HttpResponse:
    user = cast(User, request.user)
    chats = user.recipients.filter(pk=recipient_id, channel=Via.TELEGRAM, is_gone=False)
    chat = get_object_or_404(chats)
    form = ConfirmPasswordForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        chats.update(recovers=True)
        messages.success(request, _("A forgotten password can be reset through this chat."))
        return redirect("profile")
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, "notices/allow_recovery.html", {"form": form, "chat": chat}, status=status)


@login_required
@require_POST
def send_test(request: HttpRequest, recipient_id: int) -> HttpResponse:
    recipient = get_object_or_404(Recipient, pk=recipient_id, user=request.user, is_gone=False)
    with translation.override(recipient.language):
        outbox.write(recipient, _("This is a test. Notices will come here when you are waited for."))
    messages.success(request, _("A test notice is on its way."))
    return redirect("profile")


@login_required
@require_POST
def turn_off(request: HttpRequest, recipient_id: int) -> HttpResponse:
    get_object_or_404(Recipient, pk=recipient_id, user=request.user).delete()
    messages.success(request, _("No more notices will go there."))
    return redirect("profile")


@login_required
@require_POST
@transaction.atomic
def choose_campaigns(request: HttpRequest) -> HttpResponse:
    """Only the switches that the page showed change, so a campaign joined since then stays on."""
    shown, on = set(request.POST.getlist("shown")), set(request.POST.getlist("on"))
    seats = cast(User, request.user).memberships.all()
    mutes = Mute.objects.filter(member__in=seats)
    for channel in Via:
        switches = {seat: f"{channel}-{seat.campaign_id}" for seat in seats}
        mutes.filter(channel=channel, member__in=[seat for seat in seats if switches[seat] in on]).delete()
        off = [
            Mute(member=seat, channel=channel) for seat in seats if switches[seat] in shown and switches[seat] not in on
        ]
        Mute.objects.bulk_create(off, ignore_conflicts=True)
    messages.success(request, _("Your choice of campaigns is saved."))
    return redirect("profile")
