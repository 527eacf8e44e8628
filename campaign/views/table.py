"""Pages where play happens: a panel that live updates redraw, with the log beside it."""

from __future__ import annotations

from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.cache import cache
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe

from campaign.access import member_or_404
from campaign.feed import TOPICS, Feed, FeedFilter
from campaign.models import Member

PANEL_SECONDS = 3600


@login_required
@require_safe
def campaign_page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    context = {"party": member.campaign.game.party(member), "title": member.campaign.name, "roller": None}
    return table_page(request, member, f"{member.campaign.game_key}/party.html", context)


def table_page(request: HttpRequest, member: Member, panel: str, context: dict[str, Any]) -> HttpResponse:
    """The whole page; or, asked `since` a version, its panel and the entries that are new or redrawn."""
    context |= {"member": member, "campaign": member.campaign}
    feed = _feed(request, member)
    template = "campaign/table.html" if feed.wanted.get("since") is None else "campaign/update.html"
    return render(request, template, {**context, "panel": _panel(request, member, panel, context), "feed": feed})


@login_required
@require_safe
def log(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    return render(request, "campaign/entries.html", {"campaign": member.campaign, "feed": _feed(request, member)})


@login_required
@require_safe
def filters(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    context = {"party": member.campaign.game.party(member), "topics": TOPICS}
    return render(request, "campaign/filters.html", context)


@login_required
@require_POST
def seen(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    """Remember how far the member has read, for "new since your last visit"."""
    member = member_or_404(request.user, campaign_id)
    number = min(number, member.campaign.version)
    Member.objects.filter(pk=member.pk, seen__lt=number).update(seen=number)
    return HttpResponse(status=204)


def _feed(request: HttpRequest, member: Member) -> Feed:
    if not request.GET:
        return Feed(member, {})
    wanted = FeedFilter(request.GET)
    if not wanted.is_valid():
        raise BadRequest
    return Feed(member, wanted.cleaned_data)


def _panel(request: HttpRequest, member: Member, template: str, context: dict[str, Any]) -> SafeString:
    """Nothing on a panel changes without the campaign's version, so each member keeps the latest of each page."""
    key = f"panel:{member.pk}:{get_language()}:{request.path}"
    version, html = cache.get(key, (None, ""))
    if version != member.campaign.version:
        html = render_to_string(template, context)
        cache.set(key, (member.campaign.version, html), PANEL_SECONDS)
    return SafeString(html)
