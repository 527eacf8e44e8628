"""A row's cells as values. Whatever is not a value is kept for the notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.errors import BadInput
from rules.errors import gettext_noop as _
from rules.tables import cells
from rules.tables.headings import NAME, Column, Headings, Line

_NOTHING = re.compile(r"[-−–—:]*|n/a|```\w*", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand |sub)?totals?:?|(?:итого|всего|итог):?", re.IGNORECASE)
# As in `5-8`, `8/10`, or `6 [13]` for an armour class that is counted both ways.
_RIVAL_NUMBER = re.compile(r" ?[-/\[] ?[0-9]")
_BARE_NUMBER = re.compile(r"[0-9][0-9 .,]*")


@dataclass
class Reading:
    """Cells are named by their places, counted from 0."""

    line: Line
    values: dict[str, object] = field(default_factory=dict)
    places: dict[str, int] = field(default_factory=dict)
    # Cells that say more than their value, or have none.
    kept: list[int] = field(default_factory=list)
    remarks: dict[int, BadInput] = field(default_factory=dict)
    faults: dict[int, BadInput] = field(default_factory=dict)


class RowReader:
    """`keys` gives each place its column; one with none goes into the notes."""

    def __init__(self, headings: Headings, header: Line, keys: Sequence[str]) -> None:
        self._columns = [headings.columns.get(key) for key in keys]
        self._units = [headings.unit_in(heading) for heading in header.cells]
        self._header = [cells.key_of(heading) for heading in header.cells]
        self._name = keys.index(NAME)

    def is_entry(self, line: Line) -> bool:
        """A rule of dashes is not, nor are the headings repeated on a new page."""
        is_header = all(cells.key_of(cell) == key for cell, key in zip(line.cells, self._header, strict=False))
        return not (is_header and len(line.cells) > 1) and not all(map(_NOTHING.fullmatch, line.cells))

    def read(self, line: Line) -> Reading:
        reading, implied = Reading(line), dict[str, object]()
        for place, cell in enumerate(line.cells):
            if cell and place >= len(self._columns):
                message = _("The row has more cells than there are headings. A separator in a cell needs quotes.")
                return Reading(line, faults={place: BadInput(message)})
            if cell and (read := self._read_cell(reading, place, cell)):
                implied |= read.implies
                reading.places = dict.fromkeys(read.implies, place) | reading.places
        reading.values = implied | reading.values
        if NAME not in reading.values:
            reading.faults.setdefault(self._name, BadInput(_("The row has no name.")))
        elif _TOTAL.fullmatch(line.cells[self._name]):
            reading.faults[self._name] = BadInput(_("This looks like a row of totals."))
        return reading

    def _read_cell(self, reading: Reading, place: int, cell: str) -> cells.Read | None:
        if not (column := self._columns[place]):
            reading.kept.append(place)
            if isinstance(cell, cells.Dated):
                reading.remarks[place] = BadInput(_("The spreadsheet holds this as a date."))
            return None
        if column.reader and _NOTHING.fullmatch(cell):
            return None
        try:
            read = self._value(column, cell, self._units[place])
        except BadInput as fault:
            is_remark = isinstance(fault, cells.InWords) and column.may_be_words
            (reading.remarks if is_remark else reading.faults)[place] = fault
            reading.kept.append(place)
            return None
        reading.values[column.key], reading.places[column.key] = read.value, place
        if read.rest.strip(" .,;"):
            reading.kept.append(place)
        if isinstance(read.value, int) and _RIVAL_NUMBER.match(read.rest):
            reading.remarks[place] = BadInput(_("Only the first number of this cell counts."))
        return read

    @staticmethod
    def _value(column: Column, cell: str, unit: str) -> cells.Read:
        if isinstance(cell, cells.Dated) or (column.reader and cells.is_date(cell)):
            raise BadInput(_("The spreadsheet turned this into a date. Format the column as text, and type it again."))
        if not column.reader:
            return cells.Read(cell)
        if column.has_unit and _BARE_NUMBER.fullmatch(cells.plain(cell)):
            cell = f"{cell} {unit}"
        return column.reader(cell if column.is_verbatim else cells.plain(cell))
