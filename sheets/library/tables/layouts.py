"""The columns of a library's section, and the way between a row of values and an entry.

A game's `tables.py` has `LAYOUTS`, a `Layout` for each of its sections.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.http import Http404
from django.utils import translation
from django.utils.functional import cached_property
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.actions.editing import filled, row_fields
from campaign.facts import fold
from campaign.fields import FlagField, StoredFormulaField, TextField, form_field
from rules.errors import gettext_noop
from rules.tables import cells, headings
from rules.tables.headings import NAME, Column, Headings
from sheets.actions.creation import ListField
from sheets.library import stock
from sheets.library.sections import FOES, Section
from sheets.models import Entry, Role
from sheets.party import Party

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
        self.titles = set(map(fold, _in_every_language(section.title)))

    def more_fields(self) -> dict[str, forms.Field]:
        return {}

    def label(self, key: str) -> str:
        return capfirst(str(self.fields[key].label))

    def column(self, key: str) -> Column:
        field = self.fields[key]
        names = [*_in_every_language(field.label or key), *([] if key in self.labels else [key])]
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
        return [value, *_in_every_language(label), *self.choice_forms.get(value, "").split(", ")]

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


class EntryLayout(Layout):
    """Items, spells and powers."""

    def more_fields(self) -> dict[str, forms.Field]:
        fields: dict[str, Any] = {}
        if self.section.is_shareable:
            fields["shared"] = FlagField(label=_("offered to players"))
        if hasattr(self.model, "summon"):
            fields["summon"] = TextField(label=_("summoned creature"), max_length=limits.NAME)
            for name in ("summon_count", "summon_rounds"):
                fields[name] = form_field(self.model._meta.get_field(name))
        return fields

    @cached_property
    def _foe_names(self) -> dict[int, str]:
        return dict(stock.rows(self.party, FOES).values_list("pk", "name"))

    @cached_property
    def _foe_ids(self) -> dict[str, int | None]:
        """None for a name that several have."""
        ids: dict[str, int | None] = {}
        for pk, name in self._foe_names.items():
            ids[fold(name)] = None if fold(name) in ids else pk
        return ids

    def remarks(self, values: Values) -> dict[str, str]:
        if "summon" in values and not self._foe_ids.get(fold(values["summon"])):
            return {"summon": gettext("The library has no foe of this name, or has several, so nothing is summoned.")}
        return {}

    def build(self, values: Values) -> tuple[Any, list[Entry]]:
        columns = {key: value for key, value in values.items() if key not in (*self.derived, "summon")}
        if "summon" in values:
            columns["summon_id"] = self._foe_ids.get(fold(values["summon"]))
        return filled(self.model(), {**self.usual(values), **columns, **self.section.starts_with}), []

    def values_of(self, row: Any) -> Values:
        values = {key: getattr(row, key) for key in self.fields if key not in (*self.derived, "summon")}
        return values | ({"summon": self._foe_names.get(row.summon_id)} if "summon" in self.fields else {})


class FoeLayout(Layout):
    """One plain weapon has columns of its own. Any other list is a cell of JSON, as the API takes it."""

    notes = "gm_notes"
    omitted: ClassVar[tuple[str, ...]] = ("role", "hidden", "hp", "sp")
    labels: ClassVar[Mapping[str, StrOrPromise]] = {"notes": _("notes on the sheet"), "xp": _("experience earned")}
    may_be_words: ClassVar[tuple[str, ...]] = ("items", "skills", "powers", "rolls")
    # Those of which a row should have one, or the foe gets the usual HP.
    toughness: ClassVar[tuple[str, ...]] = ()

    @cached_property
    def _lists(self) -> dict[str, type[Entry]]:
        return {name: self.model.list_model(name) for name in self.model.lists if name != "effects"}

    def more_fields(self) -> dict[str, forms.Field]:
        item = row_fields(self._lists["items"])
        fields = {"weapon": TextField(label=_("weapon"), max_length=limits.NAME)}
        lists = {name: ListField(model) for name, model in self._lists.items()}
        return {**fields, "damage": item["damage"], "ranged": item["ranged"], **lists}

    def remarks(self, values: Values) -> dict[str, str]:
        remarks = {}
        if "weapon" in values and "damage" not in values:
            remarks["weapon"] = gettext("It has no damage, so it is only noted.")
        if not values.keys() & set(self.toughness):
            remarks[self.toughness[0]] = gettext("No HP is given, so it has the usual.")
        return remarks

    def build(self, values: Values) -> tuple[Any, list[Entry]]:
        apart = {"weapon", "damage", "ranged", *self._lists, *self.derived}
        columns = self.usual(values) | {key: value for key, value in values.items() if key not in apart}
        foe = filled(self.model(campaign=self.party.campaign, role=Role.BESTIARY), columns)
        entries = [entry for name in self._lists for entry in values.get(name, ())]
        if "damage" in values:
            is_ranged = values.get("ranged", False)
            name = values.get("weapon") or self.weapon_name(is_ranged=is_ranged)
            entries.insert(0, self._weapon(name, values["damage"], is_ranged=is_ranged))
        if len(entries) > limits.ENTRIES:
            message = gettext("The limit of entries on one sheet is %(limit)s.")
            raise ValidationError(message % {"limit": limits.ENTRIES})
        return foe, entries

    def weapon_name(self, *, is_ranged: bool) -> str:
        return gettext("Weapon")

    def _weapon(self, name: str, damage: str, *, is_ranged: bool) -> Entry:
        return filled(self._lists["items"](), {"name": name, "kind": "weapon", "damage": damage, "ranged": is_ranged})

    def values_of(self, row: Any) -> Values:
        values = {key: getattr(row, key, None) for key in self.fields if key not in (*self.derived, *self._lists)}
        lists = {name: [self._brief(entry) for entry in row.entries(name)] for name in self._lists}
        if (first := next(iter(row.inventory), None)) and first.damage:
            weapon = self._weapon(first.name, first.damage, is_ranged=first.ranged)
            if self._brief(weapon) == lists["items"][0]:
                values |= {"weapon": first.name, "damage": first.damage, "ranged": first.ranged}
                del lists["items"][0]
        return values | {name: json.dumps(held, ensure_ascii=False) if held else None for name, held in lists.items()}

    @cached_property
    def _entry_columns(self) -> dict[type[Entry], Sequence[models.Field[Any, Any]]]:
        return {
            model: [field for field in model._meta.fields if field.name in names]
            for model in self._lists.values()
            for names in [row_fields(model)]
        }

    def _brief(self, entry: Entry) -> Values:
        """An entry's values, without those that it would get anyway."""
        return {
            field.name: value
            for field in self._entry_columns[type(entry)]
            if (value := getattr(entry, field.name)) != field.get_default() or field.name in entry.dependent_fields
        }


def _list(cell: str) -> cells.Read:
    if not cell.startswith("[{"):
        raise cells.InWords(gettext_noop("It is not a list as a downloaded table has it."))
    return cells.Read(cell)


def _choices(field: Any) -> dict[str, StrOrPromise]:
    return {str(value): label for value, label in field.choices}


def _in_every_language(text: StrOrPromise) -> list[str]:
    texts = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            texts.append(str(text))
    return texts
