"""Pages about a campaign: its settings, its rules, and how its dice have fallen."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.access import member_or_404
from campaign.house_rules import explained
from campaign.log import fairness
from campaign.models import Member


def _context(member: Member) -> dict[str, Any]:
    return {"member": member, "campaign": member.campaign, "house_rules": explained(member.campaign)}


@login_required
@require_safe
def settings_page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    campaign = member.campaign
    context = {"members": campaign.members.select_related("user"), "party": campaign.game.party(member)}
    return render(request, "campaign/settings.html", _context(member) | context)


@login_required
@require_safe
def rules_page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    return render(request, f"{member.campaign.game_key}/rules.html", _context(member))


@login_required
@require_safe
def dice_page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    context = {"member": member, "campaign": member.campaign, "histograms": fairness.histograms(member)}
    return render(request, "campaign/dice.html", context)
