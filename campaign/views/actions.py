"""Every action, for htmx: GET opens its dialog, POST plays it."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import reswap, retarget

from campaign.access import member_or_404
from campaign.actions import action_named
from campaign.actions.base import Repeated
from campaign.actions.editing import Typed
from campaign.errors import Rejected
from campaign.models import Event
from campaign.pages.dialog import Dialog
from campaign.play import play
from campaign.views import answers

NOT_FIELDS = {"csrfmiddlewaretoken", "key", "unsettled", "stamp"}


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def action(request: HttpRequest, campaign_id: int, name: str) -> HttpResponse:
    if request.method != "POST":
        return _dialog(request, campaign_id, name, sent_fields(request.GET), opening=True)
    return submit(request, campaign_id, name, {})


def submit(request: HttpRequest, campaign_id: int, name: str, files: Mapping[str, str]) -> HttpResponse:
    data = {**sent_fields(request.POST), **files}
    key = request.POST.get("key") or request.headers.get("Idempotency-Key", "")
    try:
        _require_as_shown(request, campaign_id, name, data, key)
        played = play(request.user, campaign_id, name, data, key)
    except Rejected as rejected:
        if request.headers.get("HX-Trigger") == "action-form":
            return _dialog(request, campaign_id, name, data, rejected=rejected)
        return answers.refusal(request, rejected, **_insisting(request, rejected, data))
    return answers.result(played)


@login_required
@require_POST
def preview(request: HttpRequest, campaign_id: int, name: str) -> HttpResponse:
    """The dialog again, for what is typed so far. It changes nothing; POST keeps the text out of URLs."""
    return _dialog(request, campaign_id, name, sent_fields(request.POST))


def sent_fields(query: QueryDict) -> dict[str, Any]:
    sent = {name: values for name, values in query.lists() if name not in NOT_FIELDS}
    single = Typed if "was" in sent else str
    return {name: Repeated(values) if len(values) > 1 else single(values[0]) for name, values in sent.items()}


def _require_as_shown(request: HttpRequest, campaign_id: int, name: str, data: dict[str, Any], key: str) -> None:
    """Refuse a dialog that promised another price or outcome than the game would give by now."""
    version, _space, stamp = request.POST.get("stamp", "").partition(" ")
    if not stamp:
        return
    member = member_or_404(request.user, campaign_id)
    if version == str(member.campaign.version):
        return
    dialog = Dialog(member, action_named(member, name), data, unsettled=request.POST.getlist("unsettled"))
    # An action that is sent again has changed the game itself, and `play` answers it as before.
    is_repeat = key and key.isprintable() and Event.objects.filter(author_id=member.user_id, key=key).exists()
    if not is_repeat and dialog.breaks_promise(stamp):
        message = _("The game has moved on since this was shown. Check what it comes to now, and press again.")
        raise Rejected(HTTPStatus.CONFLICT, message)


def _dialog(
    request: HttpRequest,
    campaign_id: int,
    name: str,
    data: dict[str, Any],
    *,
    opening: bool = False,
    rejected: Rejected | None = None,
) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    try:
        form, unsettled = action_named(member, name), request.POST.getlist("unsettled")
        dialog = Dialog(member, form, data, opening=opening, unsettled=unsettled)
        dialog.require_settled()
    except Rejected as obstacle:
        return answers.refusal(request, obstacle)
    dialog.show_errors(rejected)
    context = {"member": member, "campaign": member.campaign, "name": name, "dialog": dialog, "action": dialog.action}
    if rejected:
        context |= _insisting(request, rejected, data)
    response = render(request, dialog.action.dialog_template, context, status=rejected.status if rejected else 200)
    return reswap(retarget(response, "#dialog"), "innerHTML" if opening else "morph")  # type: ignore[arg-type]


def _insisting(request: HttpRequest, rejected: Rejected, data: dict[str, Any]) -> dict[str, Any]:
    """For the button that sends the same action again, past a limit or over somebody's edit."""
    if not rejected.insist:
        return {}
    amended = {name: json.dumps(value, ensure_ascii=False) for name, value in rejected.insist.items()}
    values = json.dumps(data | amended, ensure_ascii=False)
    return {"insist": {"url": request.path, "values": values, "is_force": "force" in rejected.insist}}
