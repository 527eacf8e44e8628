from collections import Counter, defaultdict

from django import template

from sheets.models import Character, Item
from sheets.words import counted

register = template.Library()
register.simple_tag(counted)


@register.filter
def lying_apart(character: Character) -> list[Item]:
    """The first line of each thing that is on several."""
    names = [(item, item.compared("name")) for item in character.inventory]
    namesakes, lines = Counter(name for _item, name in names), defaultdict(list)
    for item, name in names:
        if namesakes[name] > 1 and item.stacks and not item.counts_by_line:
            lines[item.likeness].append(item)
    return [first for first, *others in lines.values() if others]
