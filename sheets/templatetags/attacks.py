"""The log entry of several attacks."""

from collections.abc import Mapping
from typing import Any

from django import template
from django.template.loader import render_to_string

register = template.Library()


@register.simple_tag(takes_context=True)
def one_attack(context: template.Context, attack: Mapping[str, Any]) -> str:
    """With no facts in scope but its own: those that are veiled must stay absent."""
    facts = {**attack, "striker": attack["actor"], "as_text": context["as_text"]}
    return render_to_string(f"{context['campaign'].game_key}/events/attack.html", facts)
