"""What a page asks about the map, besides the map itself."""

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from campaign.access import member_or_404
from sheets import illustrations
from sheets.battlemap.planning import Plan
from sheets.views import party_of


class Choice(forms.Form):
    encounter = forms.IntegerField(required=False)
    actor = forms.IntegerField(required=False)
    square = forms.CharField(required=False)
    tap = forms.BooleanField(required=False)


@login_required
@require_safe
def plan(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The shading, the path and the buttons for a chosen token and square. It changes nothing."""
    member, choice = member_or_404(request.user, campaign_id), Choice(request.GET)
    if not choice.is_valid():
        raise BadRequest
    chosen, campaign = choice.cleaned_data, member.campaign
    encounter = get_object_or_404(campaign.encounters, pk=chosen["encounter"]) if chosen["encounter"] else None
    if (board := party_of(member).board_of(encounter)) is None:
        raise Http404
    plan = Plan(board, chosen["actor"])
    if chosen["square"]:
        plan.choose(chosen["square"], is_tap=chosen["tap"])
    context = {
        "campaign": campaign,
        "encounter": encounter,
        "plan": plan,
        "square_name": str(plan.square or ""),
        "actor": plan.actor,
        "square": plan.square,
        "move": plan.move,
    }
    return HttpResponse(render_to_string("battlemap/plan.html", context))


@login_required
@require_safe
def background(request: HttpRequest, campaign_id: int, digest: str) -> HttpResponse:
    """The picture under the map that is at the table now."""
    member = member_or_404(request.user, campaign_id)
    get_object_or_404(member.campaign.battlemaps, on_table=True, archived=False, picture=digest)
    return illustrations.served(request, member.campaign, digest)
