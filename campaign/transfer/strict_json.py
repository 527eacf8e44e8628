"""What `json` lets pass in silence is refused here, for files and for the API's requests alike."""

import json
import math
import re
from collections import Counter
from typing import Any

from django.db.models import BigIntegerField
from django.utils.translation import gettext as _

from campaign.transfer.flaws import Flaw, brief

DEPTH = 20
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class Decoder(json.JSONDecoder):
    """Raises `JSONDecodeError` for bad syntax, and `Flaw` for the rest."""

    def __init__(self) -> None:
        super().__init__(object_pairs_hook=_object)

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Any, int]:
        try:
            return super().raw_decode(s, idx)
        except json.JSONDecodeError:
            raise
        except ValueError:
            raise Flaw(_("This number is far too long.")) from None
        except RecursionError:
            raise too_deep() from None


def require_plain(value: Any, depth: int = DEPTH, *, to_store: bool = True) -> None:
    """Only what JSON can spell and, `to_store`, what both databases keep as it is."""
    if isinstance(value, str):
        if HALF_A_CHARACTER.search(value) or (to_store and "\0" in value):
            raise Flaw(_("This text holds a broken character."))
    elif isinstance(value, dict | list):
        if not depth:
            raise too_deep()
        for part in ["".join(value), *value.values()] if isinstance(value, dict) else value:
            require_plain(part, depth - 1, to_store=to_store)
    elif value and not abs(value) < (BigIntegerField.MAX_BIGINT + 1 if to_store else math.inf):  # NaN is never less
        raise Flaw(_("“%(value)s” is not a number that can be stored.") % {"value": brief(value)})


def too_deep(line: int | None = None) -> Flaw:
    return Flaw(_("This is nested too deeply."), line=line)


def given_twice(name: str, line: int | None = None) -> Flaw:
    return Flaw(_("The field “%(name)s” is given twice.") % {"name": brief(name)}, line=line)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise given_twice(Counter(name for name, _value in pairs).most_common(1)[0][0])
    return found
