"""A table into the library."""

from typing import Any

from django import forms
from django.http import HttpRequest, JsonResponse

from campaign import limits
from campaign.access import gm_or_403
from campaign.fields import FlagField, TextField
from grimuar.api import as_json
from grimuar.api.endpoint import answer, created
from grimuar.api.reading import cleaned, idempotency_key
from sheets import as_json as sheets_json
from sheets.library import stock
from sheets.library.tables import importing
from sheets.library.tables.files import TABLE_MB
from sheets.library.tables.layouts import layout_of
from sheets.library.tables.reading import Row, Table
from sheets.party import Party
from sheets.views import party_of


class Options(forms.Form):
    preview = FlagField()
    skip_unreadable = FlagField()
    sheet = TextField(required=False, max_length=limits.NAME)


def import_table(request: HttpRequest, campaign_id: int, kind: str) -> JsonResponse:
    party = party_of(gm_or_403(request.user, campaign_id))
    layout = layout_of(party, kind)
    options = cleaned(Options, request.GET.dict())
    data = request.read(TABLE_MB * limits.MB + 1)
    table = Table(layout, data, options["sheet"])
    if options["preview"]:
        importing.preview(table)
        if layout.section.list_name:
            entries = stock.as_json(party, layout.section, [row.made for row in table.readable])
        else:
            entries = [_unsaved_foe(party, row) for row in table.readable]
        return answer(_report(table, entries))
    key = idempotency_key(request)
    imported = importing.store(request.user, table, data, skip_unreadable=options["skip_unreadable"], key=key)
    entries = as_json.library(request, party, layout.section, imported.rows)
    return created(_report(table, entries), is_repeat=imported.is_repeat)


def _unsaved_foe(party: Party[Any], row: Row) -> dict[str, Any]:
    foe = row.made
    foe.loaded_lists.update({name: [each for each in row.entries if each.list_name() == name] for name in foe.lists})
    return sheets_json.character(foe, party.member) | {"url": None}


def _report(table: Table, entries: list[dict[str, Any]]) -> dict[str, Any]:
    skipped = [
        {"row": row.number, "name": row.name, "column": row.faults[0].column, "error": " ".join(map(str, row.faults))}
        for row in table.unreadable
    ]
    return {"entries": entries, "remarks": table.remarks, "skipped": skipped}
