"""Actions whose fields are a row's own: making one, and changing only what was touched."""

import copy
import json
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Any, ClassVar, TypeVar

from django import forms
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.actions.base import Action
from campaign.errors import FORBIDDEN, Rejected
from campaign.fields import MINUS_SIGNS, JsonField, NumberField, form_field
from campaign.log.wording import in_words
from campaign.models import Row, Topic
from campaign.models.declared import public_columns
from campaign.turn import Turn

R = TypeVar("R", bound=Row)


class Typed(str):
    """A value that a person typed over the one that a page showed. Only there may a sign mean a change."""

    __slots__ = ()


def row_fields(model: type[Row]) -> dict[str, forms.Field]:
    """A form field for each column that people may set, relations aside."""
    columns = [field for field in public_columns(model).values() if field.editable and not field.is_relation]
    return {column.name: field for column in columns if (field := form_field(column))}


def new_row_fields(model: type[Row]) -> dict[str, forms.Field]:
    fields = row_fields(model)
    for name in model.dependent_fields:
        fields[name].required, fields[name].initial = False, None
    return fields


def filled(row: R, values: Mapping[str, Any]) -> R:
    """Give a new row its values, and those that follow from them. Raises `ValidationError` on the impossible."""
    absent = [name for name in row.dependent_fields if values.get(name) in (None, "")]
    for name, value in values.items():
        if name not in absent:
            setattr(row, name, value)
    row.fill_in(absent)
    row.clean()
    return row


class RowAction(Action):
    """An action that some of a model's fields are added to."""

    columns: tuple[str, ...] = ()

    def add_columns(self, fields: Mapping[str, forms.Field]) -> None:
        self.fields |= fields
        self.columns += tuple(fields)

    @property
    def values(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.columns if name in self.cleaned_data}

    def gm_fields(self, row: Row) -> tuple[str, ...]:
        """The fields of this row that a player may not set."""
        return row.gm_fields

    def refuse_gm_fields(self, row: Row, names: Mapping[str, Any]) -> None:
        if not self.member.is_gm:
            for name in set(self.gm_fields(row)) & names.keys():
                self.add_error(name, ValidationError(_("Only the GM can change this."), code=FORBIDDEN))

    def add_row_errors(self, error: ValidationError) -> None:
        for name, errors in error.update_error_dict({}).items():
            self.add_error(name if name in self.fields else None, ValidationError(errors))


class EditRow(RowAction):
    """Changes only the fields that were sent, so that two people editing one sheet lose nothing.

    A page also sends `was`, the values that it showed: a field that still has that value is left alone, and one that
    somebody changed meanwhile is not overwritten unasked.
    """

    # Numbers that are gained and spent, so that in the dialog too `-3` takes three away.
    tallies: ClassVar[tuple[str, ...]] = ()

    was = JsonField(required=False)

    # What each number that was typed as a change comes to.
    shifted: Mapping[str, int] = {}

    def full_clean(self) -> None:
        """Clean twice: "+5" needs the row, which the first pass finds, and the second checks the sum."""
        super().full_clean()
        typed = self.data
        numbers = self._typed_numbers()
        self.shifted = self._shifts(numbers)
        exact = {name: text.removeprefix("=") for name, text in numbers.items() if text.startswith("=")}
        if self.shifted or exact:
            self.data = {**typed, **exact, **self.shifted}
            try:
                super().full_clean()
            finally:
                self.data = typed

    def _typed_numbers(self) -> dict[str, str]:
        was = self.cleaned_data.get("was", {})
        return {
            name: text.translate(MINUS_SIGNS).strip()
            for name in self.columns
            if isinstance(self.fields[name], forms.IntegerField)
            and isinstance(text := self.data.get(name), Typed)
            and text.strip() != str(was.get(name))
        }

    def _shifts(self, numbers: Mapping[str, str]) -> dict[str, int]:
        is_in_place = len(self.given.intersection(self.columns)) == 1
        shifted = {}
        for name, text in numbers.items():
            if self.row and text.startswith(("+", "-")) and (is_in_place or name in self.tallies):
                # The field itself reports what is no number.
                with suppress(ValidationError):
                    shifted[name] = self.current(name) + NumberField().clean(text)
        return shifted

    def outcomes(self) -> list[str]:
        """For the dialog: what the changes typed so far come to."""
        return [f"{capfirst(self[name].label)}: {self.current(name)} → {new}" for name, new in self.shifted.items()]

    @property
    def row(self) -> Row | None:
        """What is being edited, or None while that is not valid."""
        raise NotImplementedError

    def current(self, name: str) -> Any:
        return self.row.serializable_value(name) if self.row else None

    def defaults(self) -> dict[str, Any]:
        return {name: value for name, value in super().defaults().items() if name not in self.columns}

    def add_columns(self, fields: Mapping[str, forms.Field]) -> None:
        super().add_columns(fields)
        for name, field in fields.items():
            field.required &= name in self.given

    def clean_was(self) -> dict[str, Any]:
        was = self.cleaned_data["was"] or {}
        if not isinstance(was, dict) or any(isinstance(value, list | dict) for value in was.values()):
            raise ValidationError(_("Expected each field's earlier value by its name."))
        return was

    @property
    def values(self) -> dict[str, Any]:
        was = self.cleaned_data.get("was", {})
        return {
            name: value
            for name, value in super().values.items()
            if name in self.shifted
            or (name in self.given and not (name in was and self._same(name, was[name], self.data[name])))
        }

    def _same(self, name: str, one: Any, other: Any) -> bool:
        try:
            return bool(self.fields[name].to_python(one) == self.fields[name].to_python(other))
        except ValidationError:
            return str(one) == str(other)

    def clean(self) -> None:
        if (row := self.row) is None:
            return
        self.refuse_gm_fields(row, self.values)
        if not self.errors:
            try:
                self.edited(row).clean()
            except ValidationError as error:
                self.add_row_errors(error)

    def edited(self, row: R) -> R:
        """An unsaved copy with the new values."""
        edited = copy.copy(row)
        for name, value in self.values.items():
            setattr(edited, name, value)
        return edited

    def validate(self) -> None:
        super().validate()
        if not self.values:
            raise Rejected(HTTPStatus.BAD_REQUEST, _("Nothing was changed."))
        was = self.cleaned_data["was"]
        theirs = {
            name: self.current(name)
            for name in (self.values.keys() & was.keys()) - self.shifted.keys()
            if not any(self._same(name, self.current(name), mine) for mine in (was[name], self.data.get(name)))
        }
        if theirs:
            sentence = _("%(field)s: somebody changed this meanwhile to “%(theirs)s”. Yours is “%(yours)s”.")
            message = "\n".join(
                sentence
                % {
                    "field": capfirst(self[name].label),
                    "theirs": in_words(self.fields[name], value),
                    "yours": in_words(self.fields[name], self.values[name]),
                }
                for name, value in theirs.items()
            )
            raise Rejected(HTTPStatus.CONFLICT, message, insist={"was": was | theirs})

    def save(self, turn: Turn, row: Row) -> None:
        if set(self.values) & set(row.secret_fields):
            turn.keep_from_players()
        turn.change(row, **self.values)

    def fold_if_text(self, turn: Turn, row: Row) -> None:
        """The log folds edits of notes away, but never a change to a number."""
        if all(isinstance(row._meta.get_field(name), models.TextField) for name in self.values):
            turn.event.topic = Topic.TEXT

    def omitted(self) -> set[str]:
        return set() if self.member.is_gm or not self.row else set(self.gm_fields(self.row))

    def suggestions(self) -> dict[str, Any]:
        shown = {name: self.current(name) for name in self.columns if name not in self.never_shown()}
        return {**shown, "was": json.dumps(shown)}

    def never_shown(self) -> set[str]:
        """Fields whose values must not even travel to the dialog."""
        return set(self.row.secret_fields) if self.row else set()
