"""What a reader may see of the log. Every outlet reads events through this module and no other way."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.models import Audience, Campaign, Event, Member

# Among an event's facts, the key under which one is kept from players.
VEIL = "$gm"
# Marks a veil that the GM's reveal lifts. It is also the name of the fact that keeps, under such a veil, all the dice
# and the reason of an event that a hidden character took part in.
UNSEEN = "unseen"
# Marks a veiled name, which reads as "someone" instead of being left out.
SOMEONE = "someone"
# Set when too little of an event is public for its own template. Players then get `glimpse.html`.
GLIMPSE = "glimpse"
# In an event's ruling, once the GM has shown what was unseen.
REVEALED = "revealed"


def gm_only(fact: object) -> dict[str, object]:
    """Wrap a fact so that players get the event without it."""
    return {VEIL: fact}


def until_revealed(fact: object) -> dict[str, object]:
    """Wrap a fact about a hidden character, which players get only once the GM reveals the event."""
    return {VEIL: fact, UNSEEN: True}


def someone(name: str) -> dict[str, object]:
    """A hidden character's name, which until then reads as "someone"."""
    return until_revealed(name) | {SOMEONE: True}


def has_unseen(event: Event) -> bool:
    return UNSEEN in event.facts and not event.ruling.get(REVEALED)


@dataclass(frozen=True)
class Reader:
    """With no user, this is anyone at all: the holder of a link, or the readers of a forum."""

    user_id: int | None = None
    is_gm: bool = False

    @classmethod
    def of(cls, member: Member) -> Reader:
        return cls(member.user_id, member.is_gm)

    @property
    def may_see(self) -> Q:
        if self.is_gm:
            return Q()
        if self.user_id is None:
            return Q(audience=Audience.ALL)
        return Q(audience=Audience.ALL) | Q(audience=Audience.SECRET, author_id=self.user_id)

    def events(self, campaign: Campaign) -> QuerySet[Event]:
        return Event.objects.filter(self.may_see, campaign=campaign)

    def read(self, event: Event) -> Entry:
        """One of this reader's `events`, without the facts that are not theirs."""
        facts = self.unveil(event.facts, revealed=bool(event.ruling.get(REVEALED)))
        whole = facts.pop(UNSEEN, None)
        is_glimpse = facts.pop(GLIMPSE, False) and not whole
        return Entry(
            number=event.number,
            kind=event.kind,
            topic=event.topic,
            token=event.token,
            author_name=event.author_name,
            is_mine=self.user_id is not None and event.author_id == self.user_id,
            created_at=event.created_at,
            audience=event.audience,
            reason=whole["reason"] if whole else event.reason,
            facts=facts,
            dice=whole["dice"] if whole else event.dice,
            ruling=self.unveil(event.ruling),
            # The limit may have been passed for a hidden character alone.
            forced=event.forced and (self.is_gm or not has_unseen(event)),
            undoer=event.undoer,
            undone=event.undone,
            imported=event.imported,
            is_glimpse=is_glimpse,
            has_unseen=self.is_gm and has_unseen(event),
        )

    def unveil(self, fact: Any, *, revealed: bool = False) -> Any:
        if isinstance(fact, list):
            return [self.unveil(part, revealed=revealed) for part in fact if self._gets(part, revealed)]
        if not isinstance(fact, dict):
            return fact
        if VEIL not in fact:
            parts = fact.items()
            return {name: self.unveil(part, revealed=revealed) for name, part in parts if self._gets(part, revealed)}
        if self._lifts(fact, revealed):
            return self.unveil(fact[VEIL], revealed=revealed)
        return _("someone") if SOMEONE in fact else {}

    def _gets(self, fact: object, revealed: bool) -> bool:
        if not (isinstance(fact, dict) and VEIL in fact):
            return True
        return self._gets(fact[VEIL], revealed) if self._lifts(fact, revealed) else SOMEONE in fact

    def _lifts(self, veil: dict[str, Any], revealed: bool) -> bool:
        return self.is_gm or (revealed and UNSEEN in veil)


ANYONE = Reader()


@dataclass(frozen=True)
class Entry:
    """An event as one reader may see it."""

    number: int
    kind: str
    topic: str
    token: str
    author_name: str
    is_mine: bool
    created_at: datetime
    audience: str
    reason: str
    facts: dict[str, Any]
    dice: list[dict[str, Any]]
    ruling: dict[str, Any]
    forced: bool
    undoer: str
    undone: bool
    imported: bool
    is_glimpse: bool = False
    # Only a GM is told that players get less of it.
    has_unseen: bool = False

    @property
    def url(self) -> str:
        return reverse("roll", args=[self.token])

    @property
    def picture(self) -> str:
        """The digest of the picture that it shows. An undo takes that down, since a picture can't be struck out."""
        fact = self.facts.get("picture")
        digest = fact.get("digest") if isinstance(fact, dict) else None
        return digest if isinstance(digest, str) and digest.isalnum() and not self.undone else ""

    @property
    def picture_url(self) -> str:
        return reverse("entry_picture", args=[self.token]) if self.picture else ""

    @property
    def has_entered_dice(self) -> bool:
        return any(die["entered"] for die in self.dice)
