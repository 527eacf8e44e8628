"""A character laid out for its sheet: the tiles of abilities, and the numbered slots of the pack."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from django import template

from rules.rogues import abilities, armour, checks
from rules.rogues.abilities import Ability
from sheets.rogues import pasting
from sheets.rogues.models import Character, Effect, Item
from sheets.rogues.words import ABILITIES, USES

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

register = template.Library()
register.filter("particulars", pasting.item_particulars)

# An item longer than this many slots, or with more points of quality, is given in figures and not drawn.
MOST_DRAWN = 10


@dataclass(frozen=True)
class Tile:
    key: str
    name: StrOrPromise
    use: StrOrPromise
    bonus: int
    defence: int
    chance: Fraction
    is_drained: bool
    effects: list[Effect]


@dataclass(frozen=True)
class Line:
    """An entry of the pack with the numbers of the slots that it spans. With no item, it is the coins."""

    item: Item | None
    numbers: list[str]
    is_over: bool


@register.filter
def tiles(character: Character) -> list[Tile]:
    bonuses = {ability: character.bonus(ability) for ability in Ability}
    return [
        Tile(
            ability.value,
            ABILITIES[ability],
            USES[ability],
            bonus,
            abilities.defence(bonus),
            checks.chance(bonus),
            is_drained=bonus < character.bonuses[ability],
            effects=character.effects_on(ability),
        )
        for ability, bonus in bonuses.items()
    ]


@register.filter
def pack(character: Character) -> list[Line]:
    loads: list[tuple[Item | None, int]] = [(item, item.slots_taken) for item in character.inventory]
    if character.coin_slots:
        loads.append((None, character.coin_slots))
    lines, last = [], 0
    for item, taken in loads:
        first, last = last + 1, last + taken
        numbers = [str(number) for number in range(first, last + 1)] if taken <= MOST_DRAWN else [f"{first}–{last}"]
        lines.append(Line(item, numbers, is_over=bool(taken) and last > character.slots))
    return lines


@register.filter
def free_slots(character: Character) -> range:
    return range(character.slots_used + 1, character.slots + 1)


@register.filter
def kind_name(item: Item) -> str:
    """Unlike `get_kind_display`, this translates only the one kind."""
    return str(dict(Item._meta.get_field("kind").flatchoices)[item.kind])


@register.filter
def pips(item: Item) -> str:
    if item.quality_max > MOST_DRAWN:
        return f"{item.quality}/{item.quality_max}"
    return "●" * item.quality + "○" * (item.quality_max - item.quality)


@register.filter
def armour_terms(character: Character) -> list[Item]:
    return armour.counting(character.inventory, character.armour_base)


@register.filter
def shots(character: Character, weapon: Item) -> int:
    return sum(stack.quantity for stack in character.ammunition_for(weapon))


@register.filter
def shoots(character: Character) -> bool:
    return any(weapon.ranged for weapon in character.weapons)


@register.filter
def spell_books(character: Character) -> list[Item]:
    return [item for item in character.inventory if item.holds_spell]


@register.filter
def spell_for(item: Item, caster: Character) -> str:
    """Its text and what it does, with L worked out."""
    return f"{item.cast_by(caster.level).text} {item.workings_at(caster.level)}"


@register.filter
def spell_as_written(item: Item, caster: Character) -> str:
    """A spell of one's own keeps its L, which would otherwise come back as the number that it is today."""
    text = item.cast_by(caster.level).text if item.spell else item.description
    return f"{text} {item.workings_at(caster.level)}".strip()


@register.filter
def has_own_armour(character: Character) -> bool:
    return character.armour_base != armour.UNARMOURED
