"""Bytes to text, for every file that users bring."""

import math
import re

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from campaign.transfer.flaws import Flaw

UTF_16 = ["utf_16", "utf_16_le", "utf_16_be"]
# Almost any bytes pass for Windows-1251, and so would Russian in UTF-8 that has lost a byte.
RUSSIAN_IN_UTF8 = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){2}")


def text_of(data: bytes) -> str:
    readings = from_bytes(data, cp_isolation=UTF_16 if b"\0" in data else ["utf_8", "cp1251"], threshold=math.inf)
    # The likeliest comes first, but valid UTF-8 is never left to a guess.
    match = max(readings, key=lambda each: each.encoding == "utf_8", default=None)
    if match is None or (match.encoding == "cp1251" and RUSSIAN_IN_UTF8.search(data)):
        raise Flaw(_("The file is cut short or damaged, or is not text in UTF-8, UTF-16 or Windows-1251."))
    return str(match)
