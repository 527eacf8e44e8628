"""Reads a request without guessing: whatever JSON or a form would pass over in silence is refused."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaign import limits
from campaign.errors import Rejected, too_large
from campaign.transfer import strict_json
from campaign.transfer.flaws import Flaw

MAX_DEPTH = 8
MAX_FIELDS = 1_000


def idempotency_key(request: HttpRequest) -> str:
    return request.headers.get("Idempotency-Key", "")


def json_body(request: HttpRequest) -> dict[str, Any]:
    """The body as an object, whatever its Content-Type says. No body at all is an empty object."""
    raw = request.read(limits.BODY_MB * limits.MB + 1)
    if len(raw) > limits.BODY_MB * limits.MB:
        raise too_large(limits.BODY_MB)
    try:
        # Given bytes, json tells UTF-8 from UTF-16 and skips a BOM.
        body = json.loads(raw, cls=strict_json.Decoder) if raw.strip() else {}
    except UnicodeDecodeError:
        raise Flaw(_("The body is not UTF-8 text.")) from None
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise Flaw(_("The body is not valid JSON: see line %(line)s, column %(column)s.") % place) from None
    if not isinstance(body, dict):
        raise Flaw(_("The body must be a JSON object."))
    if len(body) > MAX_FIELDS:
        raise Flaw(_("The limit of fields in one request is %(limit)s.") % {"limit": MAX_FIELDS})
    strict_json.require_plain(body, MAX_DEPTH, to_store=False)
    return body


def cleaned(form_class: type[forms.Form], data: Mapping[str, Any]) -> dict[str, Any]:
    form = form_class(data)
    if unknown := [name[: limits.NAME] for name in data if name not in form.fields][: limits.WRONG_FIELDS]:
        problem = _("There is no such field. The fields are: %(names)s.") % {"names": ", ".join(form.fields)}
        raise Rejected(
            HTTPStatus.BAD_REQUEST, f"{', '.join(unknown)}: {problem}", {name: [problem] for name in unknown}
        )
    if not form.is_valid():
        raise Rejected.by_form(form)
    return form.cleaned_data
