"""A section of the library as CSV, which reads back the same."""

import csv
from collections.abc import Generator, Iterator
from typing import Any

from django.utils import translation

from campaign.transfer.spreadsheet import SEPARATORS, Echo
from rules.tables.escaping import guarded
from sheets.library import stock
from sheets.library.tables.layouts import Layout

PAGE = 100


def table_file(layout: Layout, separator: str, language: str) -> Generator[str]:
    writer = csv.writer(Echo(), delimiter=SEPARATORS[separator])
    keys = [key for key in layout.fields if key not in layout.derived]
    with translation.override(language):
        yield "\ufeff"  # Without it Excel reads UTF-8 as Windows-1251.
        yield writer.writerow(map(layout.label, keys))
        for row in _rows(layout):
            values = layout.values_of(row)
            yield writer.writerow(_cell(layout, key, values[key]) for key in keys)


def _rows(layout: Layout) -> Iterator[Any]:
    rows, after = stock.rows(layout.party, layout.section).order_by("pk"), 0
    while page := list(rows.filter(pk__gt=after)[:PAGE]):
        if layout.section.holds_foes:
            for name in layout.model.lists:
                layout.model.load_list(name, page)
        yield from page
        after = page[-1].pk


def _cell(layout: Layout, key: str, value: Any) -> object:
    return value if value is None or type(value) is int else guarded(layout.in_words(key, value))
