"""Bytes to text, for every file that users bring."""

import codecs
import math
import re

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from campaign.transfer.flaws import Flaw

# Almost any bytes pass for Windows-1251, and so would Russian in UTF-8 that has lost a byte.
RUSSIAN_IN_UTF8 = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){2}")


def decoder_for(data: bytes) -> codecs.IncrementalDecoder:
    """A strict decoder for the file that begins with these whole letters."""
    encodings = ["utf_16", "utf_16_le", "utf_16_be"] if b"\0" in data else ["utf_8", "cp1251"]
    readings = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    # The likeliest comes first, but valid UTF-8 is never left to a guess.
    match = max(readings, key=lambda each: each.encoding == "utf_8", default=None)
    if match is None or (match.encoding == "cp1251" and RUSSIAN_IN_UTF8.search(data)):
        raise not_text()
    return codecs.getincrementaldecoder("utf_8_sig" if match.encoding == "utf_8" else match.encoding)()


def not_text() -> Flaw:
    return Flaw(_("The file is cut short or damaged, or is not text in UTF-8, UTF-16 or Windows-1251."))
