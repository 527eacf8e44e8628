"""Compares the catalogues with the messages in use."""

import re
from collections.abc import Iterable, Iterator

from babel.messages import Message
from babel.messages.pofile import escape

PLURAL_FORMS = 3  # 1 кубик, 2 кубика, 5 кубиков
PLACEHOLDER = re.compile(r"%%|(%\(\w+\)[-+\d.]*[a-z]|%[sd]|\{\w*\})")

Key = tuple[str | None, tuple[str, ...]]


def missing(used: Iterable[Message], entries: Iterable[Message]) -> list[Message]:
    known = {_key(entry) for entry in entries}
    return list({_key(message): message for message in used if _key(message) not in known}.values())


def faults(used: Iterable[Message], entries: Iterable[Message]) -> Iterator[tuple[Message, str]]:
    """Each entry that is wrong, and why."""
    wanted = {_key(message) for message in used}
    first: dict[tuple[str | None, str], Message] = {}
    for entry in entries:
        originals, translations = _forms(entry.id), _forms(entry.string)
        earlier = first.setdefault((entry.context, originals[0]), entry)
        if _key(entry) not in wanted:
            yield entry, "unused"
        elif _forms(earlier.string) != translations:
            yield entry, f"translated otherwise at {place(earlier)} (agree, or use pgettext)"
        elif entry.pluralizable and sum(map(bool, translations)) != PLURAL_FORMS:
            yield entry, f"needs {PLURAL_FORMS} plural forms"
        elif entry.fuzzy or not all(translations):
            yield entry, "not translated"
        elif any(_placeholders(text) != _placeholders(*originals) for text in translations):
            yield entry, "placeholders differ"


def place(message: Message) -> str:
    path, line = message.locations[0]
    return f"{path}:{line}"


def blank_entry(message: Message) -> str:
    """The message as a catalogue's entry, ready to be filled in."""
    singular, *plural = _forms(message.id)
    lines = [f"msgctxt {escape(message.context)}"] if message.context else []
    lines.append(f"msgid {escape(singular)}")
    if plural:
        lines += [f"msgid_plural {escape(plural[0])}", *(f'msgstr[{form}] ""' for form in range(PLURAL_FORMS))]
    else:
        lines.append('msgstr ""')
    return "\n".join(lines)


def _key(message: Message) -> Key:
    return message.context, _forms(message.id)


def _forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or [""])


def _placeholders(*texts: str) -> set[str]:
    return {found for text in texts for found in PLACEHOLDER.findall(text) if found}
