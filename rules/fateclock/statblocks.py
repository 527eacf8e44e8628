"""What tables of foes, gear and powers say in the game's own terms."""

import re

from rules.tables import cells
from rules.tables.cells import Read

STATS = {
    "strength": "str, сил",
    "dexterity": "dex, лов, лвк, ловк",
    "endurance": "end, con, вын, вынос",
    "intelligence": "int, инт",
    "wisdom": "wis, мдр, муд, мудр",
    "charisma": "cha, хар",
    "luck": "lck, уд, удч",
}
SHORT_FORMS = STATS | {
    "hp_max": "hp, hit points, health, max hp, ох, хп, оз, хиты, здоровье",
    "sp_max": "sp, spirit, max sp, сп, дух",
    "ac": "armor, armour, armor class, armour class, defense, defence, кд, зд, кб, броня, защита",
    "cost": "sp, sp cost, price, сп, цена, стоимость, затраты",
    "turns": "cast time, casting time, ходы, ходов, время, каст",
    "heal_hp": "heal, heals, healing, hp, лечение, лечит, исцеление",
    "heal_sp": "restores",
    "min_strength": "min str, str, strength, сила, мин сила, мин сил",
    "min_dexterity": "min dex, dex, dexterity, ловкость, мин ловкость, мин лов",
    "min_stars": "stars, звёзды, звёзд",
    "stat": "характеристика, стат",
    "pierces": "piercing, пробивает, бронебойное",
    "effect_turns": "duration, длительность",
}
CHOICES = STATS | {
    "gear": "item, tool, вещь, предмет, инструмент",
    "armour": "armor, броня, доспех, доспехи",
    "consumable": "potion, grenade, расходник, зелье, граната",
}

_STARS = re.compile(r"(?:[★⭐*]\ufe0f? ?)+☆*")


def stars(cell: str) -> Read:
    """`★★★`, `3★`, `★3` or `3`."""
    found = _STARS.match(cell)
    if found and not cell[found.end() :][:1].isdigit():
        return Read(sum(map(found[0].count, "★⭐*")), cell[found.end() :])
    read = cells.number(cell[found.end() :] if found else cell)
    return Read(read.value, read.rest.lstrip(" ★⭐*"))


def targets(cell: str) -> Read:
    return cells.number(cells.without_up_to(cell))
