"""What the sheet as text adds to a line, so that it reads back the same."""

from django import template

from rules.rogues.armour import UNARMOURED
from sheets.rogues import pasting
from sheets.rogues.models import Character, Item

register = template.Library()
register.filter("particulars", pasting.item_particulars)


@register.filter
def has_own_armour(character: Character) -> bool:
    return character.armour_base != UNARMOURED


@register.filter
def spell_as_written(item: Item, caster: Character) -> str:
    """A spell of one's own keeps its L, which would otherwise come back as the number that it is today."""
    text = item.cast_by(caster.level).text if item.spell else item.description
    return f"{text} {item.workings_at(caster.level)}".strip()
