"""The columns of a sheet's lists, for a reader of pasted sheets and for the text that it must read back."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, override

from campaign import facts, limits
from campaign.actions.editing import filled, new_row_fields
from campaign.log.wording import in_words
from rules.pasting.catalogue import Catalogue
from rules.pasting.markup import fold
from rules.pasting.things import Values
from sheets.library import offers
from sheets.models import Entry
from sheets.party import Party

# Only a GM gives a book further spells, so no tag may.
UNREAD_COLUMNS = ("name", "description", "more_spells")
# What a hero's copy does not take from the library's.
OWN_COLUMNS = ("name", "quantity", "equipped", "more_spells")


class SheetLists:
    """The `Lists` of one reading."""

    def __init__(self, party: Party[Any], **catalogues: Catalogue) -> None:
        self._model = model = party.model
        self._shared = {name: offers.ids_by_name(party, name) for name in catalogues}
        self._catalogues = catalogues
        self._fields = {name: new_row_fields(model.list_model(name)) for name in model.lists}
        self._admitted = self._tried = 0

    @property
    def has_room(self) -> bool:
        return self._admitted < limits.ENTRIES and self._tried < 2 * limits.ENTRIES

    def catalogue(self, name: str) -> Catalogue:
        return self._catalogues[name]

    def shared(self, name: str, entry_name: str) -> tuple[Values, bool]:
        ids = self._shared[name].get(facts.fold(entry_name), ())
        if len(ids) != 1:
            return {}, not ids
        entry = self._model.list_model(name)._default_manager.get(pk=ids[0])
        usual, left_out = type(entry)(), (*OWN_COLUMNS, *entry.wearing_fields)
        values = {column: getattr(entry, column) for column in self._fields[name] if column not in left_out}
        unusual = {
            column: value for column, value in values.items() if column == "kind" or value != getattr(usual, column)
        }
        # Only the GM chooses a creature to summon, so a new sheet can't bring one.
        return unusual, getattr(entry, "summon_id", None) is None

    def labelled(self, name: str, tag: str) -> Values | None:
        label, _colon, text = tag.partition(": ")
        if not text or not (found := _labels(self._model.list_model(name)).get(fold(label))):
            return None
        column, words = found
        try:
            return {column: self._fields[name][column].clean(words.get(fold(text), text))}
        except ValidationError:
            return None

    def admit(self, name: str, entry: Values) -> Values | None:
        self._tried += 1
        fields = self._fields[name]
        if not entry.keys() <= fields.keys():
            return None
        try:
            cleaned = {column: fields[column].clean(value) for column, value in entry.items()}
            filled(self._model.list_model(name)(), cleaned)
        except ValidationError:
            return None
        self._admitted += 1
        return cleaned


@cache
def _labels(model: type[Entry]) -> dict[str, tuple[str, Values]]:
    """Each column by its label in every language, with the values that words stand for in it."""
    labels: dict[str, tuple[str, Values]] = {}
    for language, _name in settings.LANGUAGES:
        with override(language):
            for column, field in new_row_fields(model).items():
                if column not in UNREAD_COLUMNS:
                    words = labels.setdefault(fold(str(field.label)), (column, {}))[1]
                    words |= _worded_values(field)
    return labels


def _worded_values(field: forms.Field) -> Values:
    if isinstance(field, forms.BooleanField):
        return {fold(gettext("yes")): True, fold(gettext("no")): False}
    choices = {fold(str(label)): str(value) for value, label in getattr(field, "choices", ())}
    return choices | {fold(gettext("no")): ""}


def particulars(entry: Entry, assumed: Mapping[str, Any], columns: Iterable[str]) -> list[str]:
    """A tag for each of these columns that holds something else than a reader would assume."""
    tags = []
    for column in columns:
        field: Any = entry._meta.get_field(column)
        if (value := getattr(entry, column)) != assumed.get(column, field.get_default()):
            tags.append(f"{field.verbose_name}: {gettext('no') if value in ('', None) else in_words(field, value)}")
    return tags
