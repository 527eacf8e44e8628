"""The columns of a library's section, and the way between a row of values and an entry.

A game's `tables.py` has `LAYOUTS`, a `Layout` for each of its sections.
"""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.http import Http404
from django.utils.text import capfirst
from django.utils.translation import gettext

from campaign.actions.editing import row_fields
from campaign.facts import fold
from campaign.fields import FlagField, StoredFormulaField
from rules.errors import gettext_noop
from rules.tables import cells, headings
from rules.tables.headings import NAME, Column, Headings
from sheets.actions.creation import ListField
from sheets.library import stock
from sheets.library.sections import Section
from sheets.models import Entry
from sheets.party import Party
from sheets.words import in_every_language

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Values = dict[str, Any]


def layout_of(party: Party[Any], key: str) -> Layout:
    section = stock.section_or_404(party, key)
    if not party.is_preparable:
        raise Http404
    layouts: Mapping[str, type[Layout]] = import_module(f"{party.model._meta.app_config.name}.tables").LAYOUTS
    return layouts[key](party, section)


class Layout:
    """Each field that people may set is a column, headed by its label in any language or by its name."""

    # Where the rest of a cell goes, and every unknown column.
    notes: ClassVar[str] = "description"
    # These come first, in this order.
    leading: ClassVar[tuple[str, ...]] = ()
    omitted: ClassVar[tuple[str, ...]] = ()
    # For fields whose own label and name mean something else in a table.
    labels: ClassVar[Mapping[str, StrOrPromise]] = {}
    # Columns that only give values to others, and so are never written.
    derived: ClassVar[tuple[str, ...]] = ()
    short_forms: ClassVar[Mapping[str, str]] = {}
    choice_forms: ClassVar[Mapping[str, str]] = {}
    readers: ClassVar[Mapping[str, cells.Reader]] = {}
    # Besides formulas and choices, the columns where words in place of a value are only remarked on.
    may_be_words: ClassVar[tuple[str, ...]] = ()
    with_units: ClassVar[tuple[str, ...]] = ()

    def __init__(self, party: Party[Any], section: Section) -> None:
        self.party, self.section = party, section
        self.model: Any = party.model.list_model(section.list_name) if section.list_name else party.model
        fields = row_fields(self.model) | self.more_fields()
        order = dict.fromkeys([NAME, *self.leading, self.notes, *fields])
        self.fields = {key: fields[key] for key in order if key not in self.omitted}
        for key, label in self.labels.items():
            self.fields[key].label = label
        self.headings = Headings(map(self.column, self.fields))
        self.titles = set(map(fold, _translations(section.title)))

    def more_fields(self) -> dict[str, forms.Field]:
        return {}

    def label(self, key: str) -> str:
        return capfirst(str(self.fields[key].label))

    def column(self, key: str) -> Column:
        field = self.fields[key]
        names = [*_translations(field.label or key), *([] if key in self.labels else [key])]
        short_forms = headings.short_forms(key, self.short_forms, {NAME: headings.NAMES[self.section.key]})
        may_be_words = key in self.may_be_words or isinstance(field, StoredFormulaField | forms.ChoiceField)
        reader = self.readers.get(key) or self._reader(field)
        return Column(
            key, names, short_forms, reader, may_be_words, key in self.with_units, isinstance(field, ListField)
        )

    def _reader(self, field: forms.Field) -> cells.Reader | None:
        if isinstance(field, forms.ChoiceField):
            return cells.one_of({value: self._names(value, label) for value, label in _choices(field).items()})
        by_kind: dict[type[forms.Field], cells.Reader] = {
            FlagField: cells.flag,
            forms.IntegerField: cells.number,
            StoredFormulaField: cells.formula,
            ListField: _list,
        }
        return next((reader for kind, reader in by_kind.items() if isinstance(field, kind)), None)

    def _names(self, value: str, label: StrOrPromise) -> list[str]:
        return [value, *_translations(label), *self.choice_forms.get(value, "").split(", ")]

    def remarks(self, values: Values) -> dict[str, str]:
        """What the GM should know of a row, by column. Such a column's cell is also kept in the notes."""
        return {}

    def build(self, values: Values) -> tuple[Any, list[Entry]]:
        """An unsaved row with its own entries. Raises `ValidationError` on the impossible."""
        raise NotImplementedError

    def usual(self, values: Values) -> Values:
        """What follows from these values for the columns that the row leaves empty."""
        return {}

    def values_of(self, row: Any) -> Values:
        """What `build` would make this row from."""
        raise NotImplementedError

    def in_words(self, key: str, value: Any) -> str:
        field = self.fields[key]
        if isinstance(value, bool):
            return gettext("yes") if value else gettext("no")
        if isinstance(value, list):
            return ", ".join(map(str, value))
        return str(_choices(field)[value] if value and isinstance(field, forms.ChoiceField) else value)


def _list(cell: str) -> cells.Read:
    if not cell.startswith("[{"):
        raise cells.InWords(gettext_noop("It is not a list as a downloaded table has it."))
    return cells.Read(cell)


def _choices(field: Any) -> dict[str, StrOrPromise]:
    return {str(value): label for value, label in field.choices}


def _translations(text: StrOrPromise) -> list[str]:
    return list(in_every_language(lambda: str(text)))
