"""Form fields for squares, as people type them."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign.errors import worded
from rules.errors import Refusal
from rules.grid import MOST_SQUARES_A_SIDE, Square

MOST_SQUARES = MOST_SQUARES_A_SIDE**2
TYPING = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


def _square(name: object) -> Square:
    try:
        return Square.named(str(name))
    except Refusal as refusal:
        raise ValidationError(worded(refusal), code="invalid") from refusal


class SquareField(forms.Field):
    widget = forms.TextInput(attrs=TYPING | {"placeholder": "B2"})

    def to_python(self, value: Any) -> Square | None:
        return None if value is None or not str(value).strip() else _square(value)


class SquaresField(forms.Field):
    """A list of squares, or their names with spaces or commas between them."""

    widget = forms.TextInput(attrs=TYPING | {"placeholder": "B2 B3 C3"})
    takes_list = True

    def to_python(self, value: Any) -> list[Square]:
        names = [name for part in value or () for name in re.split(r"[\s,;]+", str(part)) if name]
        if len(names) > MOST_SQUARES:
            message = _("The limit of values in one list is %(limit)s.")
            raise ValidationError(message, code="invalid", params={"limit": MOST_SQUARES})
        return [_square(name) for name in names]

    def prepare_value(self, value: Any) -> Any:
        return " ".join(map(str, value)) if isinstance(value, list) else value
