"""Pages where play happens: a panel that live updates redraw, with the log beside it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from campaign.access import member_or_404
from campaign.log.feed import TOPICS, Feed, FeedFilter
from campaign.models import Member
from campaign.pages import fragments
from campaign.pages.fragments import Parts


class Panel(NamedTuple):
    title: str
    html: str
    # The character that the dice box beside it rolls for.
    roller: int | None = None
    # Whether it shows rows whose writes move none of the marks in `touched`, and so lasts only until the next event.
    is_aside: bool = False


@login_required
@require_safe
def campaign_page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    return table_page(request, member, partial(_party_panel, member))


def table_page(request: HttpRequest, member: Member, draw_panel: Callable[[Parts], Panel]) -> HttpResponse:
    """The whole page; or, asked `since` a version, its panel and the entries that are new or redrawn."""
    campaign, feed = member.campaign, _feed(request, member)

    def redraw() -> Panel:
        with fragments.parts(member, request.path) as parts:
            return draw_panel(parts)

    panel = fragments.latest(member, request.path, campaign.changed, redraw)
    if panel.is_aside:
        panel = fragments.latest(member, f"aside:{request.path}", campaign.version, lambda: draw_panel(Parts({})))
    context = {"member": member, "campaign": campaign, "panel": panel}
    if feed.wanted.get("since") is not None:
        return HttpResponse(render_to_string("campaign/update.html", {**context, "feed": feed}))
    entries = fragments.latest(member, "log", campaign.version, lambda: _entries(Feed(member, {})))
    return render(request, "campaign/table.html", {**context, "entries": entries})


@login_required
@require_safe
def log(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    return HttpResponse(_entries(_feed(request, member)))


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


def _party_panel(member: Member, parts: Parts) -> Panel:
    campaign = member.campaign
    context = {"member": member, "campaign": campaign, "party": campaign.game.party(member), "parts": parts}
    return Panel(campaign.name, render_to_string(f"{campaign.game_key}/party.html", context))


def _entries(feed: Feed) -> str:
    return render_to_string("campaign/entries.html", {"campaign": feed.member.campaign, "feed": feed})
