"""What the API says of a campaign, a character and an event, as one member may see them."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest

from campaign.live import waiting
from campaign.log import wording
from campaign.models import Event, Member, WatchLink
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
    table, characters = member.campaign, party_of(member)
    if not with_bestiary:
        characters.bestiary = []
    party = characters.as_json()
    bestiary = party.pop("bestiary")
    if characters.board:
        path = posting.address(characters.board)
        party["map"]["image"] = path and origin(request) + path
    waits = waiting.shown_to(member)
    return {
        **summary(request, member),
        "waits_for_you": any(wait.is_for(member) for wait in waits),
        "waiting": [
            {"member": wait.user_id, "character": wait.character, "why": wait.why, "since": wait.since}
            | linked(request, {"text": str(wait), "url": wait.url})
            for wait in waits
        ],
        **sheets_json.columns(table, member),
        **(
            {"invite": table.invite.code, "watch_url": WatchLink.address(table, origin(request))}
            if member.is_gm
            else {}
        ),
        "house_rules": table.rules,
        "members": [
            {
                "id": each.user_id,
                "name": str(each),
                "is_gm": each.is_gm,
                "away_until": each.away_until if each.is_away else None,
            }
            for each in table.members.select_related("user")
        ],
        **party,
        "characters": [linked(request, each) for each in party["characters"]],
        **({"bestiary": [linked(request, each) for each in bestiary]} if with_bestiary else {}),
        # The stash has no page of its own.
        "stash": party["stash"] | {"url": summary(request, member)["url"]},
    }


def library(request: HttpRequest, party: Party[Any], section: Section, rows: Iterable[Any]) -> list[Json]:
    return [linked(request, entry) for entry in stock.as_json(party, section, rows)]


def event(request: HttpRequest, member: Member, row: Event) -> Json:
    return linked(request, wording.as_json(member.campaign, Reader.of(member).read(row)))


def linked(request: HttpRequest, thing: Json) -> Json:
    """The same with its `url` and `picture`, if it has them, made whole: a bot posts them elsewhere."""
    if "url" not in thing:
        return thing
    return thing | {name: origin(request) + thing[name] for name in ("url", "picture") if name in thing}
