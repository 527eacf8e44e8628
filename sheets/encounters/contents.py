"""What encounters hold, each read in a number of queries that does not grow with them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from django.db.models import Exists, OuterRef, Q, QuerySet

from sheets.models import Encounter, EncounterFoe, Role

if TYPE_CHECKING:
    from sheets.party import C, Party

# The campaign page offers to finish only the latest few of those that were started.
STARTED_AT_HAND = 3


def listed(party: Party[C]) -> QuerySet[Any]:
    """The campaign's encounters in order, without their texts. Each has `has_loot`."""
    holds = Q(items__archived=False)
    for name in party.model.coin_fields:
        holds |= Q(**{f"{name}__gt": 0})
    chest = party.model._base_manager.filter(holds, pk=OuterRef("chest"))
    encounters = party.campaign.encounters.filter(archived=False).defer(*Encounter.long_fields)
    return encounters.annotate(has_loot=Exists(chest))


def at_hand(party: Party[C]) -> QuerySet[Any]:
    """Those in play, and the next one."""
    keys = party.campaign.encounters.filter(archived=False).values("pk")
    started = keys.filter(stage=Encounter.Stage.STARTED).reverse()[:STARTED_AT_HAND]
    following = keys.filter(stage=Encounter.Stage.WAITING)[:1]
    return listed(party).filter(Q(pk__in=started) | Q(pk__in=following)).order_by("stage", "position")


def waiting_foes(party: Party[C], encounter: Encounter) -> list[C]:
    ids = list(encounter.foes.filter(archived=False).values_list("character", flat=True))
    party.load(ids)
    return [foe for foe in map(party.find, ids) if foe and foe.role == Role.WAITING and not foe.archived]


def foes_in_brief(party: Party[C]) -> dict[int, list[dict[str, Any]]]:
    """The id and name of every waiting foe, by its encounter's id."""
    names = dict(party.rows.filter(role=Role.WAITING, archived=False).values_list("pk", "name"))
    links = EncounterFoe.objects.filter(encounter__campaign=party.campaign, archived=False)
    foes = defaultdict(list)
    for encounter, pk in links.values_list("encounter", "character"):
        if pk in names:
            foes[encounter].append({"id": pk, "name": names[pk]})
    return foes


def chest_of(party: Party[C], encounter: Encounter) -> C:
    return cast("C", party.find(encounter.chest))


def load_chests(party: Party[C], encounters: Sequence[Encounter]) -> None:
    party.load(each.chest for each in encounters)
    party.load_lists([chest_of(party, each) for each in encounters], ["items"])
