"""Shared entries in a shop or a starter list, beside the game's own wares."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet

from campaign.facts import fold
from sheets.library import stock
from sheets.party import Party

# Past this many, a search finds the rest.
MOST_LISTED = 50
KEY = re.compile(r"library-([0-9]{1,18})")


class Listed(NamedTuple):
    entries: Sequence[Any]
    has_more: bool


def key_of(entry: Any) -> str:
    """What names it among the keys of the game's own."""
    return f"library-{entry.pk}"


def listed(party: Party[Any], section_key: str, search: str) -> Listed:
    shared = _shared(party, section_key)
    ids = stock.search(shared, search)
    return Listed(stock.in_order(shared, ids[:MOST_LISTED]), len(ids) > MOST_LISTED)


def named(party: Party[Any], section_key: str, key: object) -> Any:
    """The shared entry with this key. One that is not shared is None, like one that never was."""
    match = KEY.fullmatch(str(key))
    return _shared(party, section_key).filter(pk=match[1]).first() if match else None


def ids_by_name(party: Party[Any], list_name: str, **only: Any) -> dict[str, list[int]]:
    """The shared entries that belong in this list of a sheet, by their folded names. `only` filters them."""
    ids = defaultdict(list)
    for section in party.sections.values():
        if section.is_shareable and section.list_name == list_name:
            for pk, name in _shared(party, section.key).filter(**only).values_list("pk", "name"):
                ids[fold(name)].append(pk)
    return ids


def _shared(party: Party[Any], section_key: str) -> QuerySet[Any]:
    return stock.rows(party, party.sections[section_key]).filter(shared=True)
