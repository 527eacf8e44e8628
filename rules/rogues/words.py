"""The game's tables carry their own text, in English and Russian."""

import tomllib
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any


@dataclass(frozen=True)
class Words:
    en: str
    ru: str

    def said_in(self, language: str | None) -> str:
        return self.ru if _is_russian(language) else self.en

    def is_spelled(self, text: str) -> bool:
        """Whether the text is this one, in either language."""
        return fold(text) in (fold(self.en), fold(self.ru))


def read_table(name: str) -> dict[str, Any]:
    return tomllib.loads((files("rules.rogues") / "data" / f"{name}.toml").read_text(encoding="utf-8"))


def matches(query: str, *texts: Words) -> bool:
    """Whether each word of the query is somewhere in the texts, in either language."""
    haystack = fold(" ".join(f"{text.en} {text.ru}" for text in texts))
    return all(word in haystack for word in fold(query).split())


def fold(text: str) -> str:
    """Case and the dots on ё make no difference to a search."""
    return unicodedata.normalize("NFC", text).casefold().replace("ё", "е")


def plural(count: int, forms: Sequence[str], language: str | None) -> str:
    """Pick from the forms for one and many or, in Russian, for one, a few and many."""
    if not _is_russian(language):
        return forms[0] if count == 1 else forms[-1]
    if 11 <= count % 100 <= 14 or not 1 <= count % 10 <= 4:
        return forms[-1]
    return forms[0] if count % 10 == 1 else forms[1]


def _is_russian(language: str | None) -> bool:
    return (language or "").startswith("ru")
