"""A table read for one section of the library: its columns, the entries that its rows make, and what is amiss."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from campaign.errors import worded
from campaign.facts import fold
from campaign.transfer.flaws import Flaw, brief
from rules.tables.cells import HEADING_LENGTH
from rules.tables.headings import NAME, Line
from rules.tables.rows import Reading, RowReader
from sheets.library.tables import files
from sheets.library.tables.layouts import Layout, Values
from sheets.models import Entry

ABBREVIATION = 3


@dataclass(frozen=True)
class Remark:
    """Something about a row, and about one of its cells unless `column` is empty."""

    row: int
    column: str
    cell: str
    cause: str

    @property
    def within_row(self) -> str:
        cell = _("“%(text)s”") % {"text": brief(self.cell)} if self.cell else ""
        place = ", ".join(filter(None, [self.column, cell]))
        return f"{place}: {self.cause}" if place else self.cause

    def __str__(self) -> str:
        sentence = _("Row %(row)s, column %(what)s") if self.column else _("Row %(row)s: %(what)s")
        return sentence % {"row": self.row, "what": self.within_row}


@dataclass
class Row:
    """`made` is the unsaved foe or entry, unless the row has `faults`."""

    number: int
    name: str
    values: Values = field(default_factory=dict)
    made: Any = None
    entries: list[Entry] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    faults: list[Remark] = field(default_factory=list)


class Table:
    """Raises a `Flaw` at a file that holds no table."""

    def __init__(self, layout: Layout, data: bytes, sheet: str = "") -> None:
        self.layout = layout
        sheets = files.sheets_in(data, layout.headings)
        headers = {name: layout.headings.find(lines) for name, lines in sheets.items()}
        if sheet and sheet not in sheets:
            raise Flaw(_("The workbook has no sheet “%(name)s” with anything on it.") % {"name": brief(sheet)})
        self.sheets = list(sheets)
        self.sheet = sheet or max(sheets, key=lambda name: self._fit(name, headers[name]))
        self.header = headers[self.sheet]
        self._lines = [line for line in sheets[self.sheet] if line.number > self.header.number]
        if len(self._lines) > files.ROWS or any(len(line.cells) > files.COLUMNS for line in sheets[self.sheet]):
            raise files.too_many_cells()
        self.keys = layout.headings.assign(self.header.cells)
        self._keep_first_notes()

    def reassign(self, keys: Mapping[int, str]) -> None:
        """Take the GM's own choice of columns, by place, before any row is read."""
        for place, key in keys.items():
            if place < len(self.keys) and (not key or key in self.layout.fields):
                self.keys[place] = key
        self._keep_first_notes()

    def _keep_first_notes(self) -> None:
        """Any further column of notes joins them under its heading."""
        for place in [place for place, key in enumerate(self.keys) if key == self.layout.notes][1:]:
            self.keys[place] = ""

    def _fit(self, sheet: str, header: Line) -> tuple[bool, tuple[int, bool]]:
        """A sheet that is named for the section comes before one that only has its headings."""
        return fold(sheet) in self.layout.titles, self.layout.headings.fit(header)

    def heading(self, place: int) -> str:
        """As the table has it, or the letter that a spreadsheet shows."""
        if place < len(self.keys) and (heading := self.header.cells[place]):
            return " ".join(heading[:HEADING_LENGTH].split())
        first, last = divmod(place, 26)
        return (chr(ord("A") + first - 1) if first else "") + chr(ord("A") + last)

    def example(self, place: int) -> str:
        return next((line.cells[place] for line in self._lines if any(line.cells[place : place + 1])), "")

    def require_clear_columns(self) -> None:
        where = {"row": self.header.number}
        if NAME not in self.keys:
            message = _("Row %(row)s was taken for the headings, but no column in it is headed “Name”.")
            raise Flaw(message % where)
        for key, count in Counter(filter(None, self.keys)).items():
            if count > 1:
                twins = ", ".join(self.heading(place) for place, each in enumerate(self.keys) if each == key)
                message = _("Row %(row)s: the columns %(columns)s all mean “%(field)s”. Keep one of them.")
                raise Flaw(message % (where | {"columns": twins, "field": self.layout.label(key)}))

    @cached_property
    def rows(self) -> list[Row]:
        self.require_clear_columns()
        reader = RowReader(self.layout.headings, self.header, self.keys)
        rows = [self._row(reader.read(line)) for line in self._lines if reader.is_entry(line)]
        if not rows:
            raise Flaw(
                _("The table has headings in row %(row)s, and nothing under them.") % {"row": self.header.number}
            )
        return rows

    @property
    def readable(self) -> list[Row]:
        return [row for row in self.rows if not row.faults]

    @property
    def unreadable(self) -> list[Row]:
        return [row for row in self.rows if row.faults]

    @property
    def remarks(self) -> list[str]:
        remarks = [str(remark) for row in self.readable for remark in row.remarks]
        if len(self.sheets) > 1:
            remarks.insert(0, _("Of the workbook's sheets, only “%(name)s” was read.") % {"name": brief(self.sheet)})
        return remarks

    def remark_on_namesakes(self, names: Iterable[str]) -> None:
        """`names` are those that the library has without this table."""
        causes = dict.fromkeys(map(fold, names), _("The library has this name already. Both are kept."))
        for row in self.readable:
            if cause := causes.get(fold(row.name)):
                row.remarks.append(Remark(row.number, self.heading(self.keys.index(NAME)), row.name, cause))
            else:
                causes[fold(row.name)] = _("Row %(row)s has this name too. Both are kept.") % {"row": row.number}

    def _row(self, reading: Reading) -> Row:
        line = reading.line
        row = Row(line.number, str(reading.values.get(NAME, "")))
        row.faults = [self._remark(line, place, worded(fault)) for place, fault in reading.faults.items()]
        for place, remark in reading.remarks.items():
            row.remarks.append(self._remark(line, place, worded(remark) + " " + _("It is kept in the notes.")))
        for key, value in reading.values.items():
            self._clean(row, reading, key, value)
        if not row.faults and self._is_caption(line):
            cause = _("The row has nothing but a name, as a caption has.")
            row.faults.append(self._remark(line, reading.places[NAME], cause))
        if not row.faults:
            self._build(row, reading)
        return row

    def _is_caption(self, line: Line) -> bool:
        has_numbers = len(set(self.keys) - {"", self.layout.notes}) > 1
        return self.layout.section.holds_foes and has_numbers and sum(map(bool, line.cells)) == 1

    def _clean(self, row: Row, reading: Reading, key: str, value: object) -> None:
        try:
            row.values[key] = self.layout.fields[key].clean(value)
        except ValidationError as error:
            row.faults.append(self._remark(reading.line, reading.places.get(key), error.messages[0]))

    def _build(self, row: Row, reading: Reading) -> None:
        layout, kept = self.layout, set[int | None](reading.kept)
        row.name = row.values[NAME]
        for key, cause in layout.remarks(row.values).items():
            row.remarks.append(self._remark(reading.line, reading.places.get(key), cause))
            kept.add(reading.places.get(key))
        if lines := [f"{label}: {reading.line.cells[place]}" for place, label in self._labels.items() if place in kept]:
            self._clean(row, reading, layout.notes, "\n".join([row.values.get(layout.notes, ""), *lines]))
        try:
            row.made, row.entries = layout.build(row.values)
        except ValidationError as error:
            for key, errors in error.update_error_dict({}).items():
                row.faults.append(self._remark(reading.line, reading.places.get(key), errors[0].messages[0]))

    @cached_property
    def _labels(self) -> dict[int, str]:
        """What the notes call each column, in their order. Neither depends on the table's case or order."""
        order = list(self.layout.fields)
        known = sorted((order.index(key), place) for place, key in enumerate(self.keys) if key)
        unknown = sorted((_in_usual_case(self.heading(place)), place) for place, key in enumerate(self.keys) if not key)
        labels = {place: self.layout.label(order[index]) for index, place in known}
        return labels | {place: label for label, place in unknown}

    def _remark(self, line: Line, place: int | None, cause: str) -> Remark:
        if place is None:
            return Remark(line.number, "", "", cause)
        return Remark(line.number, self.heading(place), "".join(line.cells[place : place + 1]), cause)


def _in_usual_case(heading: str) -> str:
    heading = heading.removesuffix(":")
    return heading.upper() if len(heading) <= ABBREVIATION else heading.capitalize()
