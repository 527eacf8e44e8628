"""Parting an event that hidden characters share with others into what the table sees and what waits for a reveal."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from string import digits
from typing import Any

from campaign import facts
from campaign.models import Event, Row
from campaign.secrecy import ANYONE, GLIMPSE, UNSEEN, VEIL, someone, until_revealed

# What a character in plain sight feels of a blow, whoever has dealt it.
FELT = ("damage", "status")


def conceal(
    event: Event,
    happened: Mapping[str, Any],
    hidden: Collection[str],
    disclosed: Collection[str],
    announced: Collection[str],
) -> None:
    """Veil the event's facts, dice and reason as far as they tell of the characters named in `hidden`.

    One that stands in a list takes its own element with it. One that stands outside any list, such as the actor,
    may be behind every other fact, so only the characters and the `disclosed` and `announced` facts are left.
    """
    hidden_leads = facts.holds_hidden(happened)
    public = {*disclosed, *announced, *(() if facts.holds_hidden(happened.get("target")) else FELT)}
    for name, fact in happened.items():
        plain = facts.plain(fact, [], conceal=True)
        if isinstance(fact, Row) and fact.is_character:
            plain = someone(plain) if facts.holds_hidden(fact) else plain
        elif hidden_leads and (name not in public or facts.holds_hidden(fact)):
            plain = until_revealed(plain)
        event.facts[name] = plain
    whole = until_revealed({"dice": event.dice, "reason": event.reason})
    event.dice = _public_dice(event)
    if hidden_leads or any(facts.fold(name.rstrip(digits)) in facts.fold(event.reason) for name in hidden):
        event.reason = ""
    event.facts[UNSEEN] = whole
    if hidden_leads and not disclosed:
        event.facts[GLIMPSE] = True


def is_noticed(happened: Mapping[str, Any], disclosed: Collection[str]) -> bool:
    """Whether characters in plain sight would know of the event even though no sheet of theirs has changed."""
    if not facts.holds_hidden(happened) or disclosed:
        return True
    return "damage" in happened and not facts.holds_hidden(happened.get("target"))


def _public_dice(event: Event) -> list[dict[str, Any]]:
    """The dice that a public fact shows, less those that hidden characters threw."""
    thrown = Counter((die["sides"], die["face"]) for die in event.dice)
    left = Counter(_dice_in(ANYONE.unveil(event.facts))) & (thrown - Counter(_unseen_dice_in(event.facts)))
    public = []
    for die in event.dice:
        if left[key := (die["sides"], die["face"])] > 0:
            left[key] -= 1
            public.append(die)
    return public


def _dice_in(fact: Any) -> Iterator[tuple[int, int]]:
    if isinstance(fact, dict) and "face" in fact and "sides" in fact:
        yield fact["sides"], fact["face"]
    for part in _parts(fact):
        yield from _dice_in(part)


def _unseen_dice_in(fact: Any) -> Iterator[tuple[int, int]]:
    waits_for_reveal = isinstance(fact, dict) and VEIL in fact and UNSEEN in fact
    for part in _parts(fact):
        yield from _dice_in(part) if waits_for_reveal else _unseen_dice_in(part)


def _parts(fact: Any) -> Collection[Any]:
    return fact.values() if isinstance(fact, dict) else fact if isinstance(fact, list) else ()
