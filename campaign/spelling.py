"""One spelling for comparing texts, whatever their case, spacing and «ё»."""

import re
import unicodedata

# Normalising sorts a letter's accents in quadratic time, so an endless run of them is taken a piece at a time.
RUN_OF_MARKS = re.compile(r"([^\w\s]{32})")


def fold(text: str) -> str:
    composed = "".join(unicodedata.normalize("NFC", piece) for piece in RUN_OF_MARKS.split(text))
    return " ".join(composed.casefold().replace("ё", "е").split())
