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
    has_a_role = facts.holds_hidden(happened)
    left = {*disclosed, *announced, *(() if facts.holds_hidden(happened.get("target")) else FELT)}
    for name, fact in happened.items():
        plain = facts.plain(fact, [], conceal=True)
        if isinstance(fact, Row) and fact.is_character:
            plain = someone(plain) if facts.holds_hidden(fact) else plain
        elif has_a_role and (name not in left or facts.holds_hidden(fact)):
            plain = until_revealed(plain)
        event.facts[name] = plain
    whole = until_revealed({"dice": event.dice, "reason": event.reason})
    event.dice = _public_dice(event)
    if has_a_role or any(facts.fold(name.rstrip(digits)) in facts.fold(event.reason) for name in hidden):
        event.reason = ""
    event.facts[UNSEEN] = whole
    if has_a_role and not disclosed:
        event.facts[GLIMPSE] = True


def is_noticed(happened: Mapping[str, Any], disclosed: Collection[str]) -> bool:
    """Whether characters in plain sight would know of the event even though no sheet of theirs has changed."""
    if not facts.holds_hidden(happened) or disclosed:
        return True
    return "damage" in happened and not facts.holds_hidden(happened.get("target"))


def _public_dice(event: Event) -> list[dict[str, Any]]:
    """Those that a public fact shows, less those of the hidden."""
    thrown = Counter((die["sides"], die["face"]) for die in event.dice)
    left = Counter(_dice_in(ANYONE.unveil(event.facts))) & (thrown - Counter(_dice_in(event.facts, counting=False)))
    public = []
    for die in event.dice:
        if left[key := (die["sides"], die["face"])] > 0:
            left[key] -= 1
            public.append(die)
    return public


def _dice_in(fact: Any, *, counting: bool = True) -> Iterator[tuple[int, int]]:
    """Without `counting`, only the dice in what waits for a reveal."""
    if isinstance(fact, list):
        for part in fact:
            yield from _dice_in(part, counting=counting)
    elif isinstance(fact, dict):
        if counting and "face" in fact and "sides" in fact:
            yield fact["sides"], fact["face"]
        yield from _dice_in(list(fact.values()), counting=counting or (VEIL in fact and UNSEEN in fact))
