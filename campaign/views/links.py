"""A roll's own page: proof for the readers of a forum, who need no account."""

from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from campaign.log import wording
from campaign.models import Audience, Campaign, Event, Member
from campaign.secrecy import ANYONE, Reader

# On each side, so that the link of any one of three tries shows the other two.
NEIGHBOURS = 2
UNLISTED = {"Referrer-Policy": "no-referrer", "X-Robots-Tag": "noindex, nofollow"}


def origin(request: HttpRequest) -> str:
    """What a link that leaves the site starts with."""
    return settings.PUBLIC_URL or request.build_absolute_uri("/").removesuffix("/")


def unlisted(response: HttpResponse) -> HttpResponse:
    for name, value in UNLISTED.items():
        response[name] = value
    return response


@require_safe
def roll(request: HttpRequest, token: str) -> HttpResponse:
    event = get_object_or_404(Event.objects.select_related("campaign"), token=token, campaign__discard_at=None)
    campaign = event.campaign
    member = campaign.members.filter(user_id=request.user.pk or 0).first()
    # A member sees a public roll just as the forum will.
    reader = Reader.of(member) if member and event.audience != Audience.ALL else ANYONE
    if not reader.events(campaign).filter(pk=event.pk).exists():
        raise Http404
    if member or not campaign.private_links:
        return unlisted(render(request, "campaign/roll.html", _context(event, reader, member)))
    if request.user.is_authenticated:
        raise Http404
    return unlisted(redirect_to_login(request.path))


def _context(event: Event, reader: Reader, member: Member | None) -> dict[str, Any]:
    campaign, rolls = event.campaign, _rolls_by_its_author(event)
    before = list(rolls.filter(number__lt=event.number).order_by("-number")[:NEIGHBOURS])
    after = rolls.filter(number__gt=event.number).order_by("number")[:NEIGHBOURS]
    entry = reader.read(event)
    return {
        "game_key": campaign.game_key,
        "entry": entry,
        "body": wording.as_html(campaign, entry),
        "before": [_neighbour(campaign, each) for each in reversed(before)],
        "after": [_neighbour(campaign, each) for each in after],
        **({"member": member, "campaign": campaign} if member else {}),
    }


def _rolls_by_its_author(event: Event) -> QuerySet[Event]:
    """Of an imported roll's author, or of one whose account is gone, only the name is left."""
    rolls = Event.objects.filter(campaign_id=event.campaign_id, author_id=event.author_id).exclude(dice=[])
    return rolls if event.author_id else rolls.filter(author_name=event.author_name)


def _neighbour(campaign: Campaign, event: Event) -> dict[str, Any]:
    """With no token, or one link would lead through the whole log. Of a secret, only that it was rolled."""
    entry = ANYONE.read(event)
    entry.facts.pop("picture", None)  # Its address holds the token.
    body = wording.as_html(campaign, entry) if event.audience == Audience.ALL else ""
    return {"number": event.number, "created_at": event.created_at, "body": body}
