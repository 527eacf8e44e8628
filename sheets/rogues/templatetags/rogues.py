"""Wording the facts of the log, which hold only keys and numbers."""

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


@register.inclusion_tag("rogues/spell_contest.html", takes_context=True)
def spell_contest(context: template.Context, actor: str, result: Mapping[str, Any]) -> dict[str, Any]:
    """One target's contest, with no facts in scope but its own: those that are veiled must stay absent."""
    return {**result["contest"], "actor": actor, "target": result["target"], "as_text": context["as_text"]}
