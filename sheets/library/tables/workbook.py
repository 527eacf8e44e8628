"""A program of its own: a workbook on its input, and the visible sheets on its output, as JSON a line.

calamine lays a sheet out whole, so two cells far apart can ask for gigabytes, and it aborts when it can't have them.
Here that ends this process, and not the server. Nothing of the project is imported, so that it starts quickly.
"""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, time, timedelta
from io import BytesIO
from itertools import islice
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MEMORY = 400 * 2**20
TOO_MUCH_TEXT = 3
ERROR_CELL = re.compile(rb'(<(?:\w+:)?c\s[^<>]*?\bt=)"e"')


def main(rows: int, columns: int, text_bytes: int) -> int:
    """A sheet's name, then `[number, cells]` for each row that is not blank. A date is a list of its text."""
    _limit_memory()
    book = CalamineWorkbook.from_filelike(_with_errors_as_text(sys.stdin.buffer.read()))
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
            for record in (sheet.name, *islice(_rows(book.get_sheet_by_name(sheet.name), columns), rows)):
                text_bytes -= sys.stdout.buffer.write(json.dumps(record, ensure_ascii=False).encode() + b"\n")
                if text_bytes < 0:
                    return TOO_MUCH_TEXT
    return 0


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))


def _with_errors_as_text(data: bytes) -> BytesIO:
    """calamine gives a cell such as #DIV/0! as an empty one, which would then take its column's default."""
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as given, ZipFile(copy, "w") as mended:
        for part in given.infolist():
            mended.writestr(part.filename, ERROR_CELL.sub(rb'\1"str"', given.read(part)))
    copy.seek(0)
    return copy


def _rows(sheet: CalamineSheet, columns: int) -> Iterator[object]:
    for number, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
        if any(cell != "" for cell in row):
            # One cell past the limit shows that there are too many.
            beyond = [cell for cell in row[columns:] if cell != ""][:1]
            yield number, [_cell(cell) for cell in (*row[:columns], *beyond)]


def _cell(value: object) -> str | list[str]:
    if isinstance(value, date | time | timedelta):
        return [str(value)]
    return f"{value:.15g}" if isinstance(value, float) else str(value)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
