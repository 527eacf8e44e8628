"""What the GM has prepared, for the API."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sheets import as_json
from sheets.encounters import contents

if TYPE_CHECKING:
    from sheets.party import C, Party


def prepared_as_json(party: Party[C]) -> dict[str, Any]:
    """A player does not get even the keys."""
    member = party.member
    if not member.is_gm:
        return {}
    encounters = list(party.campaign.encounters.filter(archived=False))
    foes = contents.foes_in_brief(party) if encounters else {}
    contents.load_chests(party, encounters)
    return {
        "encounters": [
            as_json.columns(each, member)
            | {"stage": each.stage, "foes": foes.get(each.pk, []), "loot": _loot(party, contents.chest_of(party, each))}
            for each in encounters
        ],
        "random_tables": [
            as_json.columns(each, member) for each in party.campaign.random_tables.filter(archived=False)
        ],
    }


def _loot(party: Party[C], chest: C) -> dict[str, Any]:
    coins = {name: getattr(chest, name) for name in chest.coin_fields}
    return {"id": chest.pk, **coins, "items": [as_json.columns(item, party.member) for item in chest.inventory]}
