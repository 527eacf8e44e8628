"""Turning what happened into the plain JSON that an event keeps."""

import dataclasses
from collections.abc import Mapping
from enum import Enum
from typing import Any

from django.db import models

from campaign.models import Row
from campaign.models.declared import public_columns
from campaign.secrecy import ANYONE, gm_only, until_revealed
from campaign.spelling import fold as fold  # noqa: PLC0414 - games import it from here

# By column, its values before and after a turn.
Difference = dict[str, tuple[Any, Any]]


def plain(fact: Any, named: list[Row], *, conceal: bool = False) -> Any:
    """Rows become their names as they are now, and are added to `named`.

    With `conceal`, each element of a list that is about a hidden character is veiled.
    """
    if isinstance(fact, Row):
        named.append(fact)
        return str(fact)
    if isinstance(fact, Enum):
        return fact.value
    if (parts := _parts(fact)) is not None:
        return {name: plain(part, named, conceal=conceal) for name, part in parts.items()}
    if isinstance(fact, list | tuple):
        elements = ((plain(part, named, conceal=conceal), conceal and holds_hidden(part)) for part in fact)
        return [until_revealed(element) if is_hidden else element for element, is_hidden in elements]
    return fact


def holds_hidden(fact: Any) -> bool:
    """Whether it names a hidden character, or something of one's, outside any list."""
    if isinstance(fact, Row):
        return bool(fact.subject and fact.subject.hidden)
    return any(map(holds_hidden, (_parts(fact) or {}).values()))


def _parts(fact: Any) -> Mapping[str, Any] | None:
    if dataclasses.is_dataclass(fact):
        return {field.name: getattr(fact, field.name) for field in dataclasses.fields(fact)}
    return fact if isinstance(fact, Mapping) else None


def is_spelled_out(row: Row, name: str) -> bool:
    field = public_columns(type(row)).get(name)
    return field is not None and not field.is_relation and name not in ("archived", *row.quiet_fields)


def describe(row: Row, difference: Difference, **more: bool) -> dict[str, Any]:
    """One row's line in "what changed". Long texts are named, never quoted: some are private."""
    fields: list[Any] = []
    for name, (before, after) in difference.items():
        is_text = isinstance(row._meta.get_field(name), models.TextField)
        change = {"field": name} if is_text else {"field": name, "before": before, "after": after}
        fields.append(gm_only(change) if name in row.secret_fields else change)
    subject = row.subject
    line = {
        "model": row._meta.label_lower,
        "character": str(subject) if subject else "",
        "entry": row.entry_name,
        "fields": plain(fields, []),
        **more,
    }
    is_all_secret = not more and difference.keys() <= set(row.secret_fields)
    return gm_only(line) if is_all_secret or (subject and (subject.is_veiled or subject.hidden)) else line


def in_plain_sight(line: dict[str, Any]) -> dict[str, Any] | None:
    """As much of a line as anybody could tell by looking at the sheets, if that is anything."""
    seen: dict[str, Any] = ANYONE.unveil(line)
    fields = [change for change in seen.get("fields", ()) if "after" in change]
    comes_or_goes = any(seen.get(name) for name in ("created", "removed", "restored"))
    return seen | {"fields": fields} if fields or comes_or_goes else None


def first_values(row: Row) -> Difference:
    """The numbers that a new row starts with, where they are not the usual ones."""
    return {
        field.name: (None, value)
        for field in row._meta.concrete_fields
        if field.editable
        and field.name not in ("id", "name")
        and not isinstance(field, models.TextField)
        and is_spelled_out(row, field.name)
        and (value := getattr(row, field.name)) != field.get_default()
    }
