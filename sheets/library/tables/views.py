"""The page that brings a table into the library, and the download."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaign import limits
from campaign.access import gm_or_403
from campaign.errors import Rejected
from campaign.transfer import downloads, spreadsheet
from rules.tables.headings import NAME
from sheets.library.tables import files, importing
from sheets.library.tables.download import table_file
from sheets.library.tables.layouts import Layout, layout_of
from sheets.library.tables.reading import Row, Table
from sheets.views import party_of

# Of the rows that can be read, and as many of those that can't.
ROWS_SHOWN = 200
COLUMN = re.compile(r"column-([0-9]{1,2})")


@login_required
@cache_control(private=True)  # so that Back brings back what was typed
@require_http_methods(["GET", "HEAD", "POST"])
def import_table(request: HttpRequest, campaign_id: int, kind: str) -> HttpResponse:
    """The form stays on the page and is sent whole each time, so the server keeps nothing until the import."""
    gm = gm_or_403(request.user, campaign_id)
    layout = layout_of(party_of(gm), kind)
    context: dict[str, Any] = {"member": gm, "campaign": gm.campaign, "section": layout.section}
    if request.method != "POST":
        usual = ", ".join(map(layout.label, [NAME, *layout.leading]))
        return render(request, "library/import.html", context | {"usual": usual, "megabytes": files.TABLE_MB})
    data = _data(request)
    try:
        table, context["source"] = _table(request, layout, data)
        context |= {"table": table, "columns": list(_columns(table)), "key": secrets.token_hex(16)}
        context["fields"] = [(key, layout.label(key)) for key in layout.fields]
        # Only what the GM has seen in the preview is stored.
        if "store" in request.POST and context["source"] == request.POST.get("source"):
            return _store(request, table, data)
        context |= _rows(table)
    except Rejected as rejected:
        context["problem"] = rejected.message
    return render(request, "library/import_preview.html", context)


@login_required
@require_safe
def download_table(request: HttpRequest, campaign_id: int, kind: str) -> HttpResponseBase:
    gm = gm_or_403(request.user, campaign_id)
    layout = layout_of(party_of(gm), kind)
    separator = request.GET.get("separator") or spreadsheet.usual_separator()
    if separator not in spreadsheet.SEPARATORS:
        raise BadRequest
    text = table_file(layout, separator, request.LANGUAGE_CODE)
    return downloads.download(text, f"{layout.section.title}, {gm.campaign.name}", "csv")


def _data(request: HttpRequest) -> bytes:
    file = request.FILES.get("file")
    if isinstance(file, UploadedFile):
        return bytes(file.read(files.TABLE_MB * limits.MB + 1))
    return request.POST.get("cells", "").encode()


def _table(request: HttpRequest, layout: Layout, data: bytes) -> tuple[Table, str]:
    """A choice of sheet holds for the file that it was made in, and a choice of columns for the same headings."""
    sent = request.POST
    digest = hashlib.blake2b(data, digest_size=16).hexdigest()
    earlier_digest, _colon, earlier_headings = sent.get("source", "").partition(":")
    table = Table(layout, data, sent.get("sheet", "") if digest == earlier_digest else "")
    headings = hashlib.blake2b(repr([table.sheet, table.header.cells]).encode(), digest_size=16).hexdigest()
    if headings == earlier_headings:
        table.reassign({int(found[1]): sent.get(name, "") for name in sent if (found := COLUMN.fullmatch(name))})
    return table, f"{digest}:{headings}"


def _store(request: HttpRequest, table: Table, data: bytes) -> HttpResponse:
    key = request.POST.get("key", "")
    if not importing.store(request.user, table, data, skip_unreadable=True, key=key).is_repeat:
        messages.success(request, _("Added to the library: %(count)s.") % {"count": len(table.readable)})
    layout = table.layout
    return HttpResponseClientRedirect(reverse("library", args=[layout.party.campaign.pk, layout.section.key]))


def _columns(table: Table) -> Iterator[dict[str, Any]]:
    for place, key in enumerate(table.keys):
        if (example := table.example(place)) or table.header.cells[place]:
            yield {"place": place, "key": key, "heading": table.heading(place), "example": example}


def _rows(table: Table) -> dict[str, Any]:
    importing.preview(table)
    readable, unreadable = table.readable, table.unreadable
    # In a long table, those with remarks are the ones to see.
    shown = sorted(sorted(readable, key=lambda row: not row.remarks)[:ROWS_SHOWN], key=lambda row: row.number)
    return {
        "readable": len(readable),
        "unreadable": len(unreadable),
        "faulty": unreadable[:ROWS_SHOWN],
        "rows": [(row, _values(table.layout, row), row.values.get(table.layout.notes, "")) for row in shown],
        "unshown": len(readable) - len(shown) + len(unreadable[ROWS_SHOWN:]),
    }


def _values(layout: Layout, row: Row) -> list[tuple[str, str]]:
    keys = (key for key in layout.fields if key in row.values and key not in (NAME, layout.notes))
    return [(layout.label(key), layout.in_words(key, row.values[key])) for key in keys]
