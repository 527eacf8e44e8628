"""What makes an attack easier: a target that is open to it, and a weapon that suits the foe."""

import re

from rules.rogues import catalogue
from rules.rogues.checks import Edge
from rules.rogues.words import fold

# How the words for a type begin, in either language, so that «дробящий» meets «дробящее оружие» and "blunt".
STEMS = {
    "blunt": ("blunt", "bludgeon", "crushing", "дробящ"),
    "slashing": ("slash", "cutting", "рубящ", "режущ"),
    "piercing": ("pierc", "колющ"),
    "silver": ("silver", "серебр"),
    "fire": ("fire", "fiery", "огонь", "огнен"),
}
FILLERS = {"weapon", "weapons", "damage", "оружие", "урон"}
BETWEEN_TYPES = re.compile(r"[,;/]|\b(?:and|or|и|или)\b")
WARES_BY_TYPE = {
    "blunt": ("cudgel", "staff", "flail", "mace", "war-hammer", "sling"),
    "slashing": ("sickle", "axe", "sword", "battle-axe", "halberd", "long-sword"),
    "piercing": ("dagger", "spear", "halberd", "bow", "crossbow"),
}


def edge_against_open(edge: Edge) -> Edge:
    """Advantage on top of the edge that the attacker has anyway."""
    return Edge.NONE if edge is Edge.DISADVANTAGE else Edge.ADVANTAGE


def is_ideal(weapon_name: str, weapon_type: str, ideal_against: str) -> bool:
    """A weapon that names no type has that of the shop's weapon of its name."""
    ware = catalogue.named(weapon_name)
    usual = {name for name, keys in WARES_BY_TYPE.items() if ware and ware.key in keys}
    return bool((_types(weapon_type) or usual) & _types(ideal_against))


def _types(text: str) -> set[str]:
    phrases = (re.findall(r"\w+", phrase) for phrase in BETWEEN_TYPES.split(fold(text)))
    return {" ".join(_meaning(word) for word in words if word not in FILLERS) for words in phrases} - {""}


def _meaning(word: str) -> str:
    return next((name for name, stems in STEMS.items() if word.startswith(stems)), word)
