"""What the API says of a campaign, a character and an event, as one member may see them."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest

from campaign.live import waiting
from campaign.log import wording
from campaign.models import Campaign, Event, Member, WatchLink
from campaign.secrecy import Reader
from campaign.views.links import origin
from sheets import as_json as sheets_json
from sheets.battlemap import posting
from sheets.library import stock
from sheets.library.sections import Section
from sheets.party import Party
from sheets.views import party_of

Json = dict[str, Any]


def summary(request: HttpRequest, member: Member) -> Json:
    table = member.campaign
    fields = {"id": table.pk, "name": table.name, "game": table.game_key, "url": table.url, "archived": table.archived}
    return linked(request, fields | {"is_gm": member.is_gm})


def campaign(request: HttpRequest, member: Member, *, with_bestiary: bool = True) -> Json:
    table = member.campaign
    return {
        **summary(request, member),
        **_waits(request, member),
        **sheets_json.columns(table, member),
        **(_ways_in(request, table) if member.is_gm else {}),
        "house_rules": table.rules,
        "members": [_seat(each) for each in table.members.select_related("user")],
        **_party(request, party_of(member), with_bestiary=with_bestiary),
    }


def _waits(request: HttpRequest, member: Member) -> Json:
    waits = waiting.shown_to(member)
    return {
        "waits_for_you": any(wait.is_for(member) for wait in waits),
        "waiting": [
            {"member": wait.user_id, "character": wait.character, "why": wait.why, "since": wait.since}
            | linked(request, {"text": str(wait), "url": wait.url})
            for wait in waits
        ],
    }


def _ways_in(request: HttpRequest, table: Campaign) -> Json:
    return {"invite": table.invite.code, "watch_url": WatchLink.address(table, origin(request))}


def _seat(member: Member) -> Json:
    away_until = member.away_until if member.is_away else None
    return {"id": member.user_id, "name": str(member), "is_gm": member.is_gm, "away_until": away_until}


def _party(request: HttpRequest, party: Party[Any], *, with_bestiary: bool) -> Json:
    if not with_bestiary:
        party.bestiary = []  # so that it is not read
    shown = party.as_json()
    for name in ("characters", "bestiary"):
        shown[name] = [linked(request, each) for each in shown[name]]
    if not with_bestiary:
        del shown["bestiary"]
    if party.board:
        path = posting.address(party.board)
        shown["map"]["image"] = path and origin(request) + path
    # The stash has no page of its own.
    shown["stash"]["url"] = origin(request) + party.campaign.url
    return shown


def library(request: HttpRequest, party: Party[Any], section: Section, rows: Iterable[Any]) -> list[Json]:
    return [linked(request, entry) for entry in stock.as_json(party, section, rows)]


def event(request: HttpRequest, member: Member, row: Event) -> Json:
    return linked(request, wording.as_json(member.campaign, Reader.of(member).read(row)))


def linked(request: HttpRequest, thing: Json) -> Json:
    """The same with its `url` and `picture`, if it has them, made whole: a bot posts them elsewhere."""
    if "url" not in thing:
        return thing
    return thing | {name: origin(request) + thing[name] for name in ("url", "picture") if name in thing}
