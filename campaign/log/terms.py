"""The terms that an event is found by: each word that it shows, in every language, marked with who may read it."""

import re
import unicodedata
from dataclasses import replace

from django.conf import settings
from django.utils import translation

from campaign.facts import fold
from campaign.log import wording
from campaign.models import Campaign, Event
from campaign.secrecy import ANYONE, Entry, Reader

GM = Reader(is_gm=True)
WORD = re.compile(r"#\d+|[^\W_]+%?|[^\w\s]")
NUMERO = re.compile(r"№ ?(?=\d)")
CYRILLIC_DIE = re.compile(r"\b(\d*)[дк](?=\d)")
# "2d6" is also found by "d6", and "#19" by "19".
TAIL = re.compile(r"#(\d+)|\d+(d\d.*)")
LONGEST = 40


def words(text: str) -> list[str]:
    """Words, numbers and pictographs, each in the one spelling that the index has."""
    text = CYRILLIC_DIE.sub(r"\1d", NUMERO.sub("#", fold(text)))
    found = WORD.findall(text)
    return [word[:LONGEST] for word in found if len(word) > 1 or word.isalnum() or unicodedata.category(word) == "So"]


def mark(campaign: Campaign, reader: Reader) -> str:
    """Starts a term, so that a search meets neither other campaigns' words nor other readers'."""
    if reader.is_gm:
        return f"{campaign.pk}g"
    return f"{campaign.pk}u{reader.user_id}x" if reader.user_id else f"{campaign.pk}a"


def of_event(campaign: Campaign, event: Event) -> str:
    """The words that any of its readers sees, then those that only its author or the GM does."""
    public = ANYONE.read(event)
    common = _shown(campaign, public)
    terms = [mark(campaign, ANYONE) + word for word in common]
    for reader in (Reader(event.author_id), GM):
        entry = replace(reader.read(event), is_mine=False)
        if entry != public:
            terms += [mark(campaign, reader) + word for word in _shown(campaign, entry) - common]
    return " ".join(sorted(terms))


def _shown(campaign: Campaign, entry: Entry) -> set[str]:
    texts = [f"#{entry.number}", entry.author_name]
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            markup = wording.as_html(campaign, entry)
        # A tag may stand inside a word, or be all that parts two.
        texts += [wording.plain_text(markup), wording.plain_text(markup.replace("<", " <"))]
    found = set(words(" ".join(texts)))
    return found | {tail[1] or tail[2] for word in found if (tail := TAIL.fullmatch(word))}
