"""Storing what was read of a table."""

import hashlib
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaign import limits
from campaign.access import Visitor
from campaign.errors import Rejected
from sheets.library import staging, stock
from sheets.library.tables.reading import Table


@dataclass(frozen=True)
class Imported:
    rows: QuerySet[Any]
    is_repeat: bool


def preview(table: Table) -> None:
    layout = table.layout
    table.remark_on_namesakes(stock.rows(layout.party, layout.section).values_list("name", flat=True))


def store(user: Visitor, table: Table, data: bytes, *, skip_unreadable: bool, key: str = "") -> Imported:
    """`data` is what the table was read from, which tells a repeated request from another."""
    party, section, readable = table.layout.party, table.layout.section, table.readable
    if table.unreadable and not (skip_unreadable and readable):
        raise _refusal(table)
    choices = repr([section.key, table.sheet, table.keys]).encode()
    played = staging.add(
        user,
        party,
        foes=[(row.made, row.entries) for row in readable] if section.holds_foes else [],
        entries=[] if section.holds_foes else [row.made for row in readable],
        key=key,
        fingerprint=hashlib.blake2b(choices + data).hexdigest(),
    )
    added = staging.added(party, played.event, section)
    table.remark_on_namesakes(stock.rows(party, section).exclude(pk__in=added).values_list("name", flat=True))
    return Imported(added, played.is_repeat)


def _refusal(table: Table) -> Rejected:
    rows = table.unreadable
    named = {str(row.number): [str(fault) for fault in row.faults] for row in rows[: limits.WRONG_FIELDS]}
    count = _("Rows that can't be read: %(count)s. Nothing was stored.") % {"count": len(rows)}
    return Rejected(HTTPStatus.BAD_REQUEST, " ".join([*(faults[0] for faults in named.values()), count]), named)
