"""Why an action did not happen, ready for a page or the API."""

from __future__ import annotations

from http import HTTPStatus
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.utils.formats import number_format
from django.utils.text import capfirst
from django.utils.translation import gettext

from rules.errors import BadInput, Refusal

# A ValidationError with one of these codes is more than bad input.
FORBIDDEN = "forbidden"
GONE = "gone"
STATUS_BY_CODE = {GONE: HTTPStatus.NOT_FOUND, FORBIDDEN: HTTPStatus.FORBIDDEN}


class Rejected(Exception):
    """Nothing has changed. `insist` holds the fields that would make the same action go through."""

    def __init__(
        self,
        status: HTTPStatus,
        message: str,
        fields: dict[str, list[str]] | None = None,
        insist: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.fields = fields or {}
        self.insist = insist or {}

    @classmethod
    def by_rule(cls, refusal: Refusal, insist: dict[str, Any] | None = None) -> Rejected:
        status = HTTPStatus.BAD_REQUEST if isinstance(refusal, BadInput) else HTTPStatus.CONFLICT
        return cls(status, worded(refusal), insist=insist)

    @classmethod
    def by_form(cls, form: forms.BaseForm) -> Rejected:
        codes = {error.code for errors in form.errors.as_data().values() for error in errors}
        status = next((status for code, status in STATUS_BY_CODE.items() if code in codes), HTTPStatus.BAD_REQUEST)
        fields = {name: [str(error) for error in errors] for name, errors in form.errors.items()}
        sentences = [
            errors[0] if name == NON_FIELD_ERRORS else f"{capfirst(form[name].label)}: {errors[0]}"
            for name, errors in fields.items()
        ]
        fields.pop(NON_FIELD_ERRORS, None)
        return cls(status, " ".join(sentences), fields)


def forbidden(message: str) -> Rejected:
    return Rejected(HTTPStatus.FORBIDDEN, message)


def too_large(megabytes: int) -> Rejected:
    message = gettext("That is too large. The limit is %(limit)s MB.") % {"limit": megabytes}
    return Rejected(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)


class Grouped(int):
    """Reads as 25,000,000, as the reader's language has it. It stays a number, for a message that says `%d`."""

    def __str__(self) -> str:
        return number_format(int(self), force_grouping=abs(self) >= 10_000)


def worded(refusal: Refusal) -> str:
    """A rule's sentence in the reader's language."""
    limit = refusal.values.get("limit")
    return gettext(refusal.message) % (refusal.values | ({"limit": Grouped(limit)} if isinstance(limit, int) else {}))
