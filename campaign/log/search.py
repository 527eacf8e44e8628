"""The words of `Event.search`."""

from collections.abc import Iterator
from typing import Any

from campaign.facts import fold
from campaign.secrecy import ANYONE


def search_text(reason: str, facts: dict[str, Any]) -> str:
    """Only what every reader of the event may see, or a search would give secrets away."""
    return fold(" ".join(dict.fromkeys([reason, *_words(ANYONE.unveil(facts))])))


def _words(fact: Any) -> Iterator[str]:
    if isinstance(fact, str):
        yield fact
    elif isinstance(fact, list):
        for part in fact:
            yield from _words(part)
    elif isinstance(fact, dict):
        yield from _words([part for name, part in fact.items() if name not in ("model", "field")])
