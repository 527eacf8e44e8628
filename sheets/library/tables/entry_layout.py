"""Items, spells and powers as rows of a table."""

from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.actions.editing import filled
from campaign.facts import fold
from campaign.fields import FlagField, TextField, form_field
from sheets.library import stock
from sheets.library.sections import FOES
from sheets.library.tables.layouts import Layout, Values
from sheets.models import Entry


class EntryLayout(Layout):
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
