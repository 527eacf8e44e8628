"""Foes as rows of a table."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.actions.editing import filled, row_fields
from campaign.fields import TextField
from sheets.actions.creation import ListField
from sheets.library.tables.layouts import Layout, Values
from sheets.models import Entry, Role

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

LIST_LABELS = {"items": _("Items"), "skills": _("Skills"), "powers": _("Powers"), "rolls": _("Saved rolls")}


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
        for name, field in lists.items():
            field.label = LIST_LABELS.get(name, field.label)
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
