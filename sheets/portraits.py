"""Uploading a character's portrait, and serving it."""

from __future__ import annotations

from base64 import b64encode

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import reswap, retarget

from campaign import limits
from campaign.access import member_or_404
from campaign.errors import Rejected
from campaign.play import play
from campaign.views import answers
from sheets import pictures
from sheets.actions.portraits import SetPortrait
from sheets.models import Portrait
from sheets.views import party_of, sheet_context

# The address names the picture's digest, so it never changes.
FOR_GOOD = "private, max-age=31536000, immutable"


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    """GET opens the dialog, POST takes its file."""
    context = sheet_context(member_or_404(request.user, campaign_id), character_id)
    if not context["is_own"]:
        raise PermissionDenied
    context |= {"megabytes": limits.PORTRAIT_MB}
    if request.method != "POST":
        return render(request, "sheets/portrait_dialog.html", context)
    try:
        data = {
            "actor": character_id,
            "picture": b64encode(pictures.from_upload(request.FILES.get("picture"))).decode(),
        }
        played = play(request.user, campaign_id, SetPortrait, data, request.POST.get("key", ""))
    except Rejected as rejected:
        context |= {"problem": rejected.message}
        response = render(request, "sheets/portrait_dialog.html", context, status=rejected.status)
        return reswap(retarget(response, "#dialog"), "innerHTML")
    return answers.result(played)


@login_required
@require_safe
def picture(request: HttpRequest, campaign_id: int, character_id: int, digest: str) -> HttpResponse:
    character = party_of(member_or_404(request.user, campaign_id)).find(character_id)
    if character is None or character.portrait != digest:
        raise Http404
    portrait = get_object_or_404(Portrait, campaign_id=campaign_id, digest=digest)
    return HttpResponse(bytes(portrait.picture), pictures.CONTENT_TYPE, headers={"Cache-Control": FOR_GOOD})
