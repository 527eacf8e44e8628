"""Reading a library. Only the rows that are asked for are loaded whole."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.http import Http404

from campaign.facts import fold
from sheets import as_json as sheets_json
from sheets.library.sections import Section
from sheets.library.shelves import shelved
from sheets.models import Role
from sheets.party import Party


def section_or_404(party: Party[Any], key: str) -> Section:
    if key not in party.sections:
        raise Http404
    return party.sections[key]


def rows(party: Party[Any], section: Section) -> QuerySet[Any]:
    """What the member may see of a section: all of it for a GM, and for a player what is shared."""
    if section.list_name:
        everything = shelved(party.model, party.campaign, section.list_name).filter(section.where).order_by("pk")
    else:
        everything = party.rows.filter(role=Role.BESTIARY, archived=False)
    if party.member.is_gm:
        return everything
    return everything.filter(shared=True) if section.is_shareable else everything.none()


def search(among: QuerySet[Any], text: str) -> list[int]:
    """The ids of those whose names hold every word, by name. SQLite could not ignore the case of Cyrillic."""
    words = set(fold(text).split())
    names = ((fold(name), pk) for pk, name in among.values_list("pk", "name"))
    return [pk for name, pk in sorted(names) if all(word in name for word in words)]


def in_order(among: QuerySet[Any], ids: Iterable[int]) -> list[Any]:
    ids = list(ids)
    found = among.in_bulk(ids)
    return [found[pk] for pk in ids if pk in found]


def as_json(party: Party[Any], section: Section, found: Iterable[Any]) -> list[dict[str, Any]]:
    """A foe's `url` is a path. An entry's `holder` is the `actor` of the actions that change it."""
    member = party.member
    if section.holds_foes:
        foes = party.keep(found)
        party.load_lists(foes, party.model.lists)
        return [sheets_json.character(foe, member) for foe in foes]
    if not member.is_gm:
        return [sheets_json.columns(entry, member, omit=["summon"]) | {"shared": True} for entry in found]
    return [
        sheets_json.columns(entry, member) | {"shared": entry.shared, "holder": entry.character_id} for entry in found
    ]
