"""The game's terms, for templates that hold only their keys."""

from collections.abc import Mapping
from typing import Any

from django import template

from rules.rogues.effects import Duration
from rules.rogues.money import Coins
from sheets.rogues import words

register = template.Library()

TERMS = words.ABILITIES | words.EDGES | words.STUNTS | words.ATTITUDES


@register.filter
def term(key: str) -> str:
    """The name of an ability, an edge, a stunt or an attitude."""
    return str(TERMS[key])


@register.filter
def money(amount: Mapping[str, int] | Coins | int) -> str:
    return words.money(Coins(**amount) if isinstance(amount, Mapping) else amount)


@register.filter
def duration(parts: Mapping[str, Any]) -> str:
    return words.time(Duration(**parts))
