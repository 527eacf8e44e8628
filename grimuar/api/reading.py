"""Reads a request without guessing: whatever JSON or a form would pass over in silence is refused."""

import json
import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, NoReturn

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaign import limits
from campaign.errors import Rejected, too_large

MAX_DEPTH = 8
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def json_body(request: HttpRequest) -> dict[str, Any]:
    """The body as an object, whatever its Content-Type says. No body at all is an empty object."""
    raw = request.read(limits.BODY_MB * limits.MB + 1)
    if len(raw) > limits.BODY_MB * limits.MB:
        raise too_large(limits.BODY_MB)
    body = _parse(raw) if raw.strip() else {}
    if not isinstance(body, dict):
        _refuse(_("The body must be a JSON object."))
    _require_plain(body, MAX_DEPTH)
    return body


def cleaned(form_class: type[forms.Form], data: Mapping[str, Any]) -> dict[str, Any]:
    form = form_class(data)
    if unknown := [name for name in data if name not in form.fields]:
        problem = _("There is no such field. The fields are: %(names)s.") % {"names": ", ".join(form.fields)}
        raise Rejected(
            HTTPStatus.BAD_REQUEST, f"{', '.join(unknown)}: {problem}", {name: [problem] for name in unknown}
        )
    if not form.is_valid():
        raise Rejected.by_form(form)
    return form.cleaned_data


def _parse(raw: bytes) -> object:
    try:
        # Given bytes, json tells UTF-8 from UTF-16 and skips a BOM.
        return json.loads(raw, object_pairs_hook=_object, parse_constant=_impossible_number)
    except UnicodeDecodeError:
        _refuse(_("The body is not UTF-8 text."))
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        _refuse(_("The body is not valid JSON: see line %(line)s, column %(column)s.") % place)
    except ValueError:
        _impossible_number("")
    except RecursionError:
        _too_deep()


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        _require_plain(name, depth=0)
        if name in found:
            _refuse(_("The field “%(name)s” is given twice.") % {"name": name})
        found[name] = value
    return found


def _require_plain(value: object, depth: int) -> None:
    if isinstance(value, str) and HALF_A_CHARACTER.search(value):
        _refuse(_("The body holds half of a surrogate pair, which is not a character."))
    if isinstance(value, dict | list):
        if not depth:
            _too_deep()
        for part in value.values() if isinstance(value, dict) else value:
            _require_plain(part, depth - 1)


def _impossible_number(_spelling: str) -> NoReturn:
    _refuse(_("The body holds a number that is endless or far too long."))


def _too_deep() -> NoReturn:
    _refuse(_("The body is nested too deeply. The limit of levels is %(limit)s.") % {"limit": MAX_DEPTH})


def _refuse(message: str) -> NoReturn:
    raise Rejected(HTTPStatus.BAD_REQUEST, message)
