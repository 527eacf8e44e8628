"""Turning what happened into the plain JSON that an event keeps."""

import dataclasses
import unicodedata
from collections.abc import Mapping
from enum import Enum
from typing import Any

from django.db import models

from campaign.models import Row
from campaign.models.declared import public_columns
from campaign.secrecy import gm_only

Difference = dict[str, tuple[Any, Any]]


def plain(fact: Any, named: list[Row]) -> Any:
    """Rows become their names as they are now, and are added to `named`."""
    if isinstance(fact, Row):
        named.append(fact)
        return str(fact)
    if isinstance(fact, Enum):
        return fact.value
    if dataclasses.is_dataclass(fact):
        return {field.name: plain(getattr(fact, field.name), named) for field in dataclasses.fields(fact)}
    if isinstance(fact, Mapping):
        return {name: plain(part, named) for name, part in fact.items()}
    if isinstance(fact, list | tuple):
        return [plain(part, named) for part in fact]
    return fact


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
    return gm_only(line) if subject and (subject.is_veiled or subject.hidden) else line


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


def fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().replace("ё", "е").split())
