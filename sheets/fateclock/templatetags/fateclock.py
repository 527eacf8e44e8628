"""Fate Clock's words and pictures, for its templates."""

from django import template

from sheets.fateclock import dial, gifts, pasting, words
from sheets.fateclock.actions.checks import is_ruled
from sheets.fateclock.actions.rulings import Breakdown
from sheets.fateclock.models import Omen, Stat

register = template.Library()
register.filter(is_ruled)
register.filter("particulars", pasting.entry_particulars)
register.filter(words.summary)
register.filter(words.shortfall)
register.filter(words.effects_on)
register.simple_tag(words.blow)
register.simple_tag(dial.ring, name="ring")
register.simple_tag(gifts.gifts)


@register.filter
def stat_name(stat: str) -> str:
    return str(Stat(stat).label)


@register.filter
def omen_name(fate: str) -> str:
    return str(Omen.Fate(fate).label)


@register.filter
def breakdown_name(outcome: str) -> str:
    return str(Breakdown(outcome).label)


@register.inclusion_tag("fateclock/ruling.html")
def ruling(facts: dict[str, object]) -> dict[str, object]:
    """Drawn from its own facts alone, so that a veiled one is absent and not the check's."""
    return facts
