"""A cast's log entry."""

from collections.abc import Mapping
from typing import Any

from django import template

register = template.Library()


@register.inclusion_tag("rogues/spell_contest.html", takes_context=True)
def spell_contest(context: template.Context, actor: str, result: Mapping[str, Any]) -> dict[str, Any]:
    """One target's contest, with no facts in scope but its own: those that are veiled must stay absent."""
    return {**result["contest"], "actor": actor, "target": result["target"], "as_text": context["as_text"]}
