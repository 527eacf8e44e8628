"""Form fields that read values as people type them, and as JSON gives them."""

from __future__ import annotations

import json
import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.errors import Grouped, worded
from rules import notation
from rules.errors import Refusal

MINUS_SIGNS = str.maketrans("−–—‐‑‒－", "-------")
GROUPED_DIGITS = re.compile(r"[+-]?\s*(\d{1,3}(\s\d{3})*|\d+)")
# Django would read 1.000 as one, but to many it is a thousand.
DOTTED_THOUSANDS = re.compile(r"\.000$")


class Checkbox(forms.CheckboxInput):
    """Says "false" aloud when unticked, because an absent field means "leave as it is"."""

    template_name = "forms/checkbox.html"

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return data.get(name)


class FlagField(forms.BooleanField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options | {"required": False, "widget": Checkbox(check_test=self._is_on)})

    @staticmethod
    def _is_on(value: object) -> bool:
        return str(value).strip().lower() in ("true", "on", "1")

    def to_python(self, value: Any) -> bool:
        if not self._is_on(value) and str(value).strip().lower() not in ("false", "0", "none", ""):
            raise ValidationError(_("Expected yes (true) or no (false)."), code="invalid")
        return self._is_on(value)


class GroupsLimits(forms.Field):
    """Its messages have the digits of a large limit grouped."""

    def run_validators(self, value: Any) -> None:
        try:
            super().run_validators(value)
        except ValidationError as errors:
            for error in errors.error_list:
                if error.params and error.code in self.error_messages:
                    error.params = {
                        name: Grouped(part) if isinstance(part, int) else part for name, part in error.params.items()
                    }
            raise


class NumberInput(forms.TextInput):
    """Text, because a browser sends nothing for a `type=number` that it can't read, such as "+2"."""


class NumberField(GroupsLimits, forms.IntegerField):
    widget = NumberInput
    default_error_messages = {
        "min_value": _("No less than %(limit_value)s."),
        "max_value": _("No more than %(limit_value)s."),
    }

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"min_value": -limits.NUMBER, "max_value": limits.NUMBER} | options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        if not isinstance(widget, NumberInput):
            return super().widget_attrs(widget)
        # An iPhone's numeric pad has no minus.
        is_unsigned = isinstance(self.min_value, int) and self.min_value >= 0
        return {"inputmode": "numeric" if is_unsigned else "text", "autocomplete": "off"}

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, str):
            value = value.translate(MINUS_SIGNS).strip()
            if DOTTED_THOUSANDS.search(value):
                raise ValidationError(self.error_messages["invalid"], code="invalid")
            if GROUPED_DIGITS.fullmatch(value):
                value = "".join(value.split())
        return super().to_python(value)


class TextField(GroupsLimits, forms.CharField):
    default_error_messages = {
        "max_length": _("Too long: at most %(limit_value)s characters fit, and this has %(show_value)s."),
    }

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """With `maxlength`, a browser would cut pasted text without a word. The server names the limit instead."""
        return {name: value for name, value in super().widget_attrs(widget).items() if name != "maxlength"}

    def to_python(self, value: Any) -> str:
        if isinstance(value, int | float | list | dict):
            raise ValidationError(_("Expected text."), code="invalid")
        text = (super().to_python(value) or "").lstrip("\ufeff").strip()
        if re.search("[\ud800-\udfff]", text):
            raise ValidationError(_("This text holds a broken character."), code="invalid")
        if isinstance(self.widget, forms.Textarea):
            return re.sub(r"\r\n?", "\n", text)
        return " ".join(filter(None, map(str.strip, re.split(r"[\n\r\t]", text))))


class JsonField(forms.JSONField):
    """A list or an object: as it is from the API, and as its text from a page."""

    widget = forms.HiddenInput

    def to_python(self, value: Any) -> Any:
        try:
            value = json.loads(value) if value and isinstance(value, str) else value
            # What can't be written out again is refused now: NaN, half of a surrogate pair.
            json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
        except (ValueError, RecursionError) as error:
            raise ValidationError(_("Expected valid JSON."), code="invalid") from error
        return value

    def bound_data(self, data: Any, initial: Any) -> Any:
        return data

    def prepare_value(self, value: Any) -> Any:
        return value


def as_id(value: object) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text := str(value).strip()):
        raise ValidationError(_("Expected an id, which is a whole number."), code="invalid")
    return int(text)


class FormulaField(forms.Field):
    """Cleans to a `Formula`. Its words are its `reason`. Only one that `compares` takes `>15`."""

    widget = forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"})

    def __init__(self, *, compares: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.compares = compares

    def to_python(self, value: Any) -> notation.Formula | None:
        if value is None or not (text := TextField().clean(str(value)) if str(value).strip() else ""):
            return None
        try:
            formula = notation.parse(text)
        except Refusal as refusal:
            raise ValidationError(worded(refusal), code="invalid") from refusal
        if formula.comparison and not self.compares:
            message = _("There is nothing to compare here: remove “%(comparison)s”.")
            raise ValidationError(message, code="invalid", params={"comparison": formula.comparison})
        return formula


def reading_of(formula: notation.Formula) -> str:
    """How a text was understood, to show while it is typed."""
    sentence = _("Will roll %(formula)s, for “%(reason)s”") if formula.reason else _("Will roll %(formula)s")
    return sentence % {"formula": formula, "reason": formula.reason}


class StoredFormulaField(TextField):
    """A formula to keep, such as a weapon's damage. Cleans to its canonical text."""

    widget = forms.TextInput(attrs={**FormulaField.widget.attrs, "placeholder": "2d6+1"})

    def to_python(self, value: Any) -> str:
        formula = FormulaField().to_python(value)
        if formula and formula.reason:
            message = _("Only a formula goes here, such as 1d8+1; “%(words)s” is not part of one.")
            raise ValidationError(message, code="invalid", params={"words": formula.reason})
        text = str(formula or "")
        # Written out it can outgrow the limit that it was typed within, and would never be read again.
        FormulaField().to_python(text)
        return text


class DiceField(forms.Field):
    """Faces rolled elsewhere: a list, or numbers with spaces or commas between them."""

    takes_list = True

    def to_python(self, value: Any) -> list[int]:
        words = [word for part in value or () for word in re.split(r"[\s,;]+", str(part)) if word]
        if len(words) > limits.ENTERED_DICE or not all(re.fullmatch(r"[0-9]{1,4}", word) for word in words):
            raise ValidationError(_("Enter the faces as whole numbers, such as “14 3”."), code="invalid")
        return [int(word) for word in words]

    def prepare_value(self, value: Any) -> Any:
        return " ".join(map(str, value)) if isinstance(value, list) else value


def form_field(field: models.Field[Any, Any], **options: Any) -> forms.Field | None:
    """A model field's form field, of the forgiving kinds above."""
    if not field.choices:
        if isinstance(field, models.BooleanField):
            options["form_class"] = FlagField
        elif isinstance(field, models.IntegerField):
            bounds = [getattr(validator, "limit_value", 0) for validator in field.validators[:2]]
            options |= {"form_class": NumberField, "min_value": min(bounds), "max_value": max(bounds)}
        elif isinstance(field, models.TextField):
            options |= {"form_class": TextField, "widget": forms.Textarea(attrs={"rows": 3})}
        elif isinstance(field, models.CharField):
            options["form_class"] = TextField
    elif field.blank:
        options.setdefault("choices", field.get_choices(blank_choice=[("", "—")]))
    return field.formfield(**options)
