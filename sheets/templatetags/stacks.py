from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from django import template

from sheets.models import Character, Item

register = template.Library()


@register.filter
def lying_apart(character: Character) -> list[Item]:
    """The first line of each thing that is on several."""
    names = [(item, item.compared("name")) for item in character.inventory]
    namesakes, lines = Counter(name for _item, name in names), defaultdict(list)
    for item, name in names:
        if namesakes[name] > 1 and item.stacks and not item.counts_by_line:
            lines[item.likeness].append(item)
    return [first for first, *others in lines.values() if others]


@register.simple_tag
def counted(names: Sequence[object], counts: Sequence[int]) -> str:
    """Names with their counts, which an older event does not have."""
    pairs = zip_longest(names, counts, fillvalue=1)
    return ", ".join(str(name) if count == 1 else f"{name} ×{count}" for name, count in pairs)
