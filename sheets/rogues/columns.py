"""Columns, and their form fields, whose text may hold L."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.db import models

from campaign.errors import worded
from campaign.fields import FormulaField, StoredFormulaField, TextField
from rules.errors import Refusal
from rules.rogues import levelled

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _tidied(value: Any, tidy: Callable[[str], str]) -> str:
    text = TextField().to_python(str(value) if type(value) is int else value)
    try:
        return text and tidy(text)
    except Refusal as refusal:
        raise ValidationError(worded(refusal), code="invalid") from refusal


class LevelFormulaField(StoredFormulaField):
    widget = forms.TextInput(attrs=FormulaField.widget.attrs)

    def to_python(self, value: Any) -> str:
        return _tidied(value, levelled.tidy_formula)


class LevelCountField(TextField):
    widget = forms.TextInput(attrs=FormulaField.widget.attrs)

    def to_python(self, value: Any) -> str:
        return _tidied(value, levelled.tidy_count)


class LevelFormulaColumn(models.CharField):
    """Dice notation, or nothing."""

    form_class: ClassVar[type[TextField]] = LevelFormulaField

    def __init__(self, verbose_name: StrOrPromise | None = None, **options: Any) -> None:
        usual: dict[str, Any] = {"max_length": 500, "blank": True, "default": ""}
        super().__init__(verbose_name, **usual | options)

    def formfield(self, *args: Any, **options: Any) -> Any:
        return super().formfield(*args, **options | {"form_class": self.form_class})

    def to_python(self, value: Any) -> str:
        return self.form_class().to_python(value)


class LevelCountColumn(LevelFormulaColumn):
    """A number, L or L+1, or nothing."""

    form_class = LevelCountField
