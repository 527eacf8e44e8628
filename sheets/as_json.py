"""Characters for the API, without what the reader may not see."""

from collections.abc import Collection
from typing import Any

from campaign.models import Member, Row
from campaign.models.declared import public_columns
from sheets.models import Character, Summonable


def columns(row: Row, member: Member, omit: Collection[str] = ()) -> dict[str, Any]:
    left_out = {*omit, *(() if member.is_gm else row.secret_fields)}
    shown = public_columns(type(row))
    return {name: field.value_from_object(row) for name, field in shown.items() if name not in left_out}


def evident(row: Row) -> dict[str, Any]:
    return {name: getattr(row, name) for name in row.evident_fields}


def character(row: Character, member: Member) -> dict[str, Any]:
    if not row.is_open_to(member):
        seen = {"id": row.pk, "name": row.name, "role": row.role, "status": row.status, **evident(row)}
        if effects := row.evident_effects:
            seen["effects"] = [evident(effect) for effect in effects]
        return seen
    private = () if row.is_run_by(member) else ("private_notes",)
    summoner = row.summoner if isinstance(row, Summonable) and row.is_summoned else None
    return {
        **columns(row, member, omit=private),
        **({"summoner": None} if summoner and not summoner.is_visible_to(member) else {}),
        "master": row.master_id if row.master_known_to(member) else None,
        "url": row.get_absolute_url(),
        **{name: getattr(row, name) for name in row.derived},
        **{name: [columns(entry, member) for entry in row.entries(name)] for name in row.lists},
    }
