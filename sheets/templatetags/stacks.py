from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from django import template

from sheets.models import Character, Item

register = template.Library()


@register.filter
def lying_apart(character: Character) -> list[Item]:
    """The first line of each thing that is on several."""
    lines = defaultdict(list)
    for item in character.inventory:
        if item.stacks and not item.counts_by_line:
            lines[item.likeness].append(item)
    return [first for first, *others in lines.values() if others]


@register.simple_tag
def counted(names: Sequence[object], counts: Sequence[int]) -> str:
    """Names with their counts, which an older event does not have."""
    pairs = zip_longest(names, counts, fillvalue=1)
    return ", ".join(str(name) if count == 1 else f"{name} ×{count}" for name, count in pairs)
