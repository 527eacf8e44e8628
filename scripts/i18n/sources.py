"""Finds the messages that the code and the templates ask to have translated."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

PACKAGES = ("grimuar", "sheets", "campaign", "rules")
KEYWORDS = {
    "_": None,
    "gettext_noop": None,
    **{
        name + suffix: DEFAULT_KEYWORDS[name]
        for name in ("gettext", "ngettext", "pgettext", "npgettext")
        for suffix in ("", "_lazy")
    },
}


def used_messages(root: Path) -> Iterator[Message]:
    for package in PACKAGES:
        for path in sorted((root / package).rglob("*.py")):
            yield from _extract(path.read_text("utf-8"), path.relative_to(root))
    for path in sorted((root / "templates").rglob("*")):
        if path.suffix in {".html", ".txt", ".svg"}:
            yield from _extract(_as_python(path), path.relative_to(root))


def _as_python(template: Path) -> str:
    """Django blanks out all but the calls to gettext; the indentation has to go as well to make that Python."""
    calls = templatize(template.read_text("utf-8"), origin=str(template))
    return "\n".join(line.strip() for line in calls.split("\n"))


def _extract(python: str, path: Path) -> Iterator[Message]:
    for line, text, _comments, context in extract("python", BytesIO(python.encode()), KEYWORDS):
        yield Message(text, locations=[(path.as_posix(), line)], context=context)
