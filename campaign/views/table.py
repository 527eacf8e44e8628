"""Pages where play happens: a panel that live updates redraw, with the log beside it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_POST, require_safe

from campaign.access import member_or_404
from campaign.live import touched
from campaign.log.feed import TOPICS, Feed, FeedFilter
from campaign.models import Member
from campaign.pages import fragments
from campaign.pages.fragments import Parts

# Where a panel leaves room for what changes more often than it does. The party's `region.html` fills it.
REGION = SafeString("<!--region-->")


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
    """The whole page; or, asked `since` a version, its panel (or only its region) and the new or redrawn entries."""
    campaign, feed = member.campaign, _feed(request, member)

    def redraw() -> Panel:
        with fragments.parts(member, request.path) as parts:
            return draw_panel(parts)

    panel = fragments.latest(member, request.path, campaign.changed, redraw)
    if panel.is_aside:
        panel = fragments.latest(member, f"aside:{request.path}", campaign.version, lambda: draw_panel(Parts({})))
    since = feed.wanted.get("since")
    if REGION in panel.html:
        region = _region(member)
        if since is not None and campaign.changed <= since < campaign.version and not panel.is_aside:
            return _update(feed, region=region)
        panel = panel._replace(html=SafeString(panel.html.replace(REGION, region)))
    if since is not None:
        return _update(feed, panel=panel)
    context = {"member": member, "campaign": campaign, "panel": panel}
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
def seen(request: HttpRequest, campaign_id: int, number: int, mark: str = "seen") -> HttpResponse:
    """Remember how far the member has read the log or, by another `mark`, its digest."""
    member = member_or_404(request.user, campaign_id)
    number = min(number, member.campaign.version)
    Member.objects.filter(pk=member.pk, **{f"{mark}__lt": number}).update(**{mark: number})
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


def _region(member: Member) -> str:
    def draw() -> str:
        party = member.campaign.game.party(member)
        return render_to_string(f"{party.template_folder}/region.html", {"party": party})

    version = touched.version_of(member.campaign, touched.REGION, touched.FIGURES)
    return fragments.latest(member, "region", version, draw)


def _update(feed: Feed, **redrawn: object) -> HttpResponse:
    context = {"member": feed.member, "campaign": feed.member.campaign, "feed": feed, **redrawn}
    return HttpResponse(render_to_string("campaign/update.html", context))


def _entries(feed: Feed) -> str:
    return render_to_string("campaign/entries.html", {"campaign": feed.member.campaign, "feed": feed})
