"""A table's bytes as rows of cells: pasted text, CSV, XLSX or ODS."""

import csv
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO, StringIO
from itertools import islice

from django.utils.translation import gettext as _

from campaign import limits
from campaign.errors import too_large
from campaign.transfer.encoding import decoder_for, not_text
from campaign.transfer.flaws import Flaw
from rules.tables.cells import Dated
from rules.tables.escaping import unguarded
from rules.tables.headings import TITLE_ROWS, Headings, Line
from sheets.library.tables import workbook

TABLE_MB = 5
UNPACKED_MB = 50
ROWS = 5_000
COLUMNS = 100
# Enough to see that a table has too many, wherever its headings are.
MOST_LINES = TITLE_ROWS + ROWS + 1
WORKBOOK_SECONDS = 30

SEPARATORS = "\t;,|"
ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b"))
# Copying from a spreadsheet leaves such a cell unquoted: "Big" Joe.
OPENS_WITH_QUOTATION = re.compile(r'(?<![^\t\n])"[^"\t\n]++" *+[^"\s][^\t\n]*+')

csv.field_size_limit(TABLE_MB * limits.MB)


def sheets_in(data: bytes, headings: Headings) -> dict[str, list[Line]]:
    """The sheets that are not blank, by name. Text is one sheet with no name."""
    if len(data) > TABLE_MB * limits.MB:
        raise too_large(TABLE_MB)
    if data.startswith(OLD_OFFICE):
        raise Flaw(_("This is an old XLS file, or has a password. Save it as XLSX, ODS or CSV."))
    sheets = _workbook(data) if data.startswith(ZIP) else {"": _text(data, headings)}
    if not any(sheets.values()):
        raise Flaw(_("The table is empty. Paste its cells with their headings, or choose a file."))
    return {name: lines for name, lines in sheets.items() if lines}


def too_many_cells() -> Flaw:
    message = _("The table is too large. The limits are %(rows)s rows and %(columns)s columns.")
    return Flaw(message % {"rows": ROWS, "columns": COLUMNS})


def _text(data: bytes, headings: Headings) -> list[Line]:
    """The separator is the one that gives the best headings."""
    try:
        text = re.sub(r"\r\n?", "\n", decoder_for(data).decode(data, final=True)) if data else ""
    except UnicodeError:
        raise not_text() from None

    def fit(separator: str) -> tuple[tuple[int, bool], bool]:
        first: list[Line] = []
        with suppress(Flaw):
            first.extend(islice(_split(text, separator), TITLE_ROWS))
        header = headings.find(first) if first else None
        return (headings.fit(header), len(header.cells) > 1) if header else ((0, False), False)

    return list(islice(_split(text, max(SEPARATORS, key=fit)), MOST_LINES))


def _split(text: str, separator: str) -> Iterator[Line]:
    if separator == "\t":
        text = OPENS_WITH_QUOTATION.sub(lambda cell: '"' + cell[0].replace('"', '""') + '"', text)
    text = re.sub(rf'(?<=[^"]") ++(?=[{separator}\n]|\Z)', "", text)
    rows = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, row in enumerate(rows, 1):
            if any(row) and (line := _line(number, [*row[:COLUMNS], *islice(filter(None, row[COLUMNS:]), 1)])):
                yield line
    except csv.Error:
        message = _("Row %(row)s: a quotation mark is not closed, or text follows it. The file may be cut short.")
        raise Flaw(message % {"row": number + 1}) from None


def _workbook(data: bytes) -> dict[str, list[Line]]:
    _require_small_unpacked(data)
    bounds = (MOST_LINES, COLUMNS, UNPACKED_MB * limits.MB)
    command = [sys.executable, "-P", workbook.__file__, *map(str, bounds)]
    try:
        output = subprocess.run(command, input=data, capture_output=True, check=True, timeout=WORKBOOK_SECONDS).stdout  # noqa: S603
    except subprocess.SubprocessError as error:
        if getattr(error, "returncode", None) == workbook.TOO_MUCH_TEXT:
            raise _too_large_unpacked() from None
        raise _unreadable_workbook() from None
    sheets: dict[str, list[Line]] = {}
    for record in map(json.loads, BytesIO(output)):
        if isinstance(record, str):
            lines = sheets[record] = []
        elif line := _line(*record):
            lines.append(line)
    return sheets


def _require_small_unpacked(data: bytes) -> None:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            size = sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _unreadable_workbook() from None
    if size > UNPACKED_MB * limits.MB:
        raise _too_large_unpacked()


def _too_large_unpacked() -> Flaw:
    return Flaw(_("The workbook is too large. The limit is %(limit)s MB unpacked.") % {"limit": UNPACKED_MB})


def _unreadable_workbook() -> Flaw:
    message = _(
        "This can't be read as XLSX or ODS. It is damaged, or has cells far past %(rows)s rows and %(columns)s columns."
    )
    return Flaw(message % {"rows": ROWS, "columns": COLUMNS})


def _line(number: int, row: Iterable[str | list[str]]) -> Line | None:
    cells = [Dated(*cell) if isinstance(cell, list) else cell and _tidy(cell) for cell in row]
    return Line(number, cells) if any(cells) else None


def _tidy(cell: str) -> str:
    return unguarded(cell.translate(INVISIBLE).strip())
