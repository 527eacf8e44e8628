"""What a reader may see of the log. Every outlet reads events through this module and no other way."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.urls import reverse

from campaign.models import Audience, Campaign, Event, Member

VEIL = "$gm"


def gm_only(fact: object) -> dict[str, object]:
    """Wrap a fact so that players get the event without it."""
    return {VEIL: fact}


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
        return Entry(
            number=event.number,
            kind=event.kind,
            topic=event.topic,
            token=event.token,
            author_name=event.author_name,
            is_mine=self.user_id is not None and event.author_id == self.user_id,
            created_at=event.created_at,
            audience=event.audience,
            reason=event.reason,
            facts=self.unveil(event.facts),
            dice=event.dice,
            ruling=self.unveil(event.ruling),
            forced=event.forced,
            undoer=event.undoer,
            undone=event.undone,
            imported=event.imported,
        )

    def unveil(self, fact: Any) -> Any:
        if isinstance(fact, list):
            return [self.unveil(part) for part in fact if self._may_know(part)]
        if not isinstance(fact, dict):
            return fact
        if VEIL in fact:
            return self.unveil(fact[VEIL]) if self.is_gm else {}
        return {name: self.unveil(part) for name, part in fact.items() if self._may_know(part)}

    def _may_know(self, fact: object) -> bool:
        return self.is_gm or not (isinstance(fact, dict) and VEIL in fact)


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

    @property
    def url(self) -> str:
        return reverse("roll", args=[self.token])

    @property
    def has_entered_dice(self) -> bool:
        return any(die["entered"] for die in self.dice)
