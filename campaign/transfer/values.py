"""One column's value, on its way to a file and back. Nothing is coerced: a value is right as it stands, or refused."""

from __future__ import annotations

import base64
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _

from campaign import limits
from campaign.errors import Grouped
from campaign.transfer.document import unknown_field
from campaign.transfer.flaws import Flaw, brief
from campaign.transfer.strict_json import require_plain

if TYPE_CHECKING:
    Field = models.Field[Any, Any]

YEARS = range(1970, 9999)


def written(field: Field, value: Any) -> Any:
    if isinstance(field, models.BinaryField):
        return base64.b64encode(value).decode()
    return value.isoformat() if isinstance(value, datetime) else value


def read_fields(fields: Mapping[str, Field], record: Any, besides: Collection[str] = ()) -> dict[str, Any]:
    """A record's values by field name. Only one that has a default may be absent."""
    values = {}
    for name, value in an_object(record).items():
        if name in besides:
            continue
        if name not in fields:
            raise unknown_field(name)
        try:
            values[name] = read(fields[name], value)
        except Flaw as flaw:
            raise flaw.within(name) from None
    for name in fields.keys() - values.keys():
        if not (fields[name].has_default() or fields[name].blank):
            raise missing(name)
    return values


def read(field: Field, value: Any) -> Any:
    """A value that the column can hold and that its validators accept."""
    value = storable(field, value)
    if value == "" and not field.blank:
        raise Flaw(_("This can't be empty."))
    try:
        field.run_validators(value)
    except ValidationError as error:
        raise Flaw(error.messages[0]) from None
    return value


def storable(field: Field, value: Any) -> Any:
    """A value of the column's type. For a relation that is an id within the file."""
    if value is None and field.null:
        return None
    if isinstance(field, models.JSONField):
        return _json(type(field.get_default()), value)
    if isinstance(field, models.BooleanField):
        return a_flag(value)
    if isinstance(field, models.IntegerField) or field.is_relation:
        return a_number(value)
    if isinstance(field, models.DateTimeField):
        return _moment(value)
    if isinstance(field, models.BinaryField):
        return some_bytes(value)
    return _text(field, value)


def missing(name: str) -> Flaw:
    return Flaw(_("This field is missing."), name)


def an_object(value: Any, *names: str) -> dict[str, Any]:
    """With `names`, one that has exactly those fields."""
    if not isinstance(value, dict):
        raise Flaw(_("Expected an object with fields."))
    if names and (odd := value.keys() ^ names):
        raise unknown_field(min(odd - set(names))) if odd - set(names) else missing(min(odd))
    return value


def a_list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise Flaw(_("Expected a list."))
    return value


def a_flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise Flaw(_("Expected yes (true) or no (false)."))
    return value


def a_number(value: Any, low: int = -limits.NUMBER, high: int = limits.NUMBER) -> int:
    if type(value) is not int:
        raise Flaw(_("Expected a whole number."))
    if not low <= value <= high:
        raise Flaw(_("Expected a number from %(low)s to %(high)s.") % {"low": low, "high": high})
    return value


def some_bytes(value: Any) -> bytes:
    with suppress(ValueError, TypeError):
        return base64.b64decode(value, validate=True)
    raise Flaw(_("Expected bytes in Base64."))


def _text(field: Field, value: Any) -> str:
    if not isinstance(value, str):
        raise Flaw(_("Expected text."))
    if len(value) > (limit := field.max_length or limits.NOTES):
        raise Flaw(_("This text is too long. The limit of characters is %(limit)s.") % {"limit": Grouped(limit)})
    if isinstance(field, models.CharField) and ("\n" in value or "\r" in value):
        raise Flaw(_("This must be one line."))
    if value and field.choices and value not in (choices := [choice for choice, _label in field.flatchoices]):
        message = _("“%(value)s” is not one of these: %(choices)s.")
        raise Flaw(message % {"value": brief(value), "choices": ", ".join(choices)})
    require_plain(value)
    try:
        # A formula must parse, but keeps its spelling.
        return value if field.to_python(value) else ""
    except ValidationError as error:
        raise Flaw(error.messages[0]) from None


def _moment(value: Any) -> datetime:
    with suppress(ValueError, TypeError, OverflowError):
        moment = datetime.fromisoformat(value)
        if moment.tzinfo and moment.astimezone(UTC).year in YEARS:
            return moment.astimezone(UTC)
    raise Flaw(_("Expected a time with its zone, such as 2026-01-31T18:00:00+03:00."))


def _json(kind: type, value: Any) -> Any:
    require_plain(a_list(value) if kind is list else an_object(value))
    return value
