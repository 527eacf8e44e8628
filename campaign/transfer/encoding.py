"""The encoding of an uploaded text file, for any reader: JSON, a table, a forum post."""

import math
import re
from contextlib import suppress
from typing import IO

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from campaign.transfer.flaws import Flaw

SAMPLE = 2**16
OTHER_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "cp1251"]
RUSSIAN_IN_UTF8 = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){2}")


def encoding_of(file: IO[bytes]) -> str:
    """Only a sample is read, so decode strictly and answer a `UnicodeDecodeError` with `not_text`."""
    sample = _sample(file)
    if _is_utf8(sample):
        return "utf_8_sig"
    # No threshold, since a note full of symbols is still text.
    if match := from_bytes(sample, cp_isolation=OTHER_ENCODINGS, threshold=math.inf).best():
        return match.encoding
    raise not_text()


def not_text(line: int | None = None) -> Flaw:
    return Flaw(_("The file is damaged, or is not text in UTF-8, UTF-16 or Windows-1251."), line=line)


def _is_utf8(sample: bytes) -> bool:
    """Never left to a guess: nearly any bytes pass for Windows-1251, a damaged UTF-8 file among them."""
    with suppress(UnicodeDecodeError):
        return "\0" not in sample.decode()
    return bool(RUSSIAN_IN_UTF8.search(sample))


def _sample(file: IO[bytes]) -> bytes:
    """The first part that is more than plain ASCII, read on to the end of a letter."""
    file.seek(0)
    while (sample := file.read(SAMPLE)) and sample.isascii() and b"\0" not in sample:
        pass
    while not sample[-2:].isascii() and len(sample) < 2 * SAMPLE and (more := file.read(2)):
        sample += more
    file.seek(0)
    return sample
