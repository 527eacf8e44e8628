"""What tables of foes, wares and spells say in the game's own terms: hit dice, prices, saves and durations."""

import re
from fractions import Fraction

from rules.errors import BadInput
from rules.errors import gettext_noop as _
from rules.rogues.abilities import Ability
from rules.rogues.foes import HP_PER_HIT_DIE
from rules.rogues.gear import Kind
from rules.rogues.money import GOLD, SILVER
from rules.rogues.spells import OnResist
from rules.tables import cells
from rules.tables.cells import LETTER, NUMBER, InWords, Read, pattern

HIT_DICE = ("Hit dice", "Hit die", "HD", "КХ", "Кости хитов", "Кость хитов", "Кубы хитов", "КЗ", "Кости здоровья")
SHORT_FORMS = {
    "level": "level, уровень",
    "hp_max": "hp, hit points, hits, health, max hp, ох, хп, оз, хиты, очки хитов, здоровье",
    "armour_base": "ac, aac, armor class, armour class, armor, armour, defense, defence, "
    "armour defence, armor defense, зд, кд, кб, броня, защита, доспех, класс доспеха, класс брони, защита доспеха",
    "morale": "ml, mor, мор, мораль, боевой дух, бд",
    "constitution": "con, тел, вын, выносливость",
    "speed": "speed, скорость",
    "ideal_against": "weakness, weak to, уязвимость, слабость",
    "price": "price, cost, value, цена, стоимость",
    "slots": "slot, слот, слоты, слотов, ячейки, ячеек",
    "quality": "qual, кач, прочность",
    "defence": "defense, def, ac, armor, armour, зд, кд, броня",
    "spell_level": "level, lvl, lv, уровень, ур, круг",
    "healing": "heal, heals, лечение, лечит, исцеление",
    "range": "range, distance, дальность, дистанция",
    "resist": "save, saving throw, resistance, спасбросок, спас, сопротивление",
    "on_resist": "on save, on success, при успехе, при спасброске",
}
ABILITIES = {
    Ability.STRENGTH: "strength, str, сила, силы, силой, сил",
    Ability.DEXTERITY: "dexterity, dex, ловкость, ловкости, ловкостью, лов, лвк",
    Ability.CONSTITUTION: "constitution, con, телосложение, телосложения, выносливость, выносливости, тел, вын",
    Ability.INTELLIGENCE: "intelligence, int, интеллект, интеллекта, интеллектом, инт",
    Ability.WISDOM: "wisdom, wis, мудрость, мудрости, мудростью, мдр, муд",
    Ability.CHARISMA: "charisma, cha, харизма, харизмы, харизмой, хар",
    "": "no, none, нет",
}
CHOICES: dict[str, str] = {
    Kind.GEAR: "item, tool, potion, вещь, предмет, зелье, инструмент",
    Kind.ARMOUR: "armor, броня, доспех, доспехи",
    Kind.HELMET: "helm",
    Kind.GRIMOIRE: "spellbook, книга заклинаний",
    OnResist.HALF: "половина, пополам",
    OnResist.NONE: "nothing, ничего, нет",
}

_POINTS = rf"\s?(?:hit\s?points?|hp|ох|хп|оз|хит(?:а|ов)?|очк[оа]в?(?:\sхитов)?)(?!{LETTER})"
_HIT_POINTS = pattern(rf"(?P<points>[0-9]{{1,9}}){_POINTS}")
_HIT_DICE = pattern(
    rf"""(?: (?:(?P<whole>[0-9]{{1,9}}+)\s?)?? (?P<part>[½¼]|(?<![0-9])1\s?/\s?[248]|(?<![0-9])0?[.,]2?50?)
           | (?P<dice>[0-9]{{1,9}}+) (?:[.,]00?|[dдк]8)? ) (?![0-9])
        (?P<stars>\**+) (?:\s?(?P<extra>[-+]\s?[0-9]{{1,9}}+) (?:{_POINTS})?)? (?:\s?(?:hd|кх)\b)?"""
)
_NO_HIT_DICE = pattern(r"[0-9] | [.,/][0-9] | \s?[dдк]\s?[0-9]")
_PARTS = {"½": "1/2", "¼": "1/4"}
_SCORE_AND_BONUS = pattern(r"[0-9]{1,3}\s?[/(]\s?(?P<bonus>[-+][0-9]{1,3})\)?")
_COINS = {
    r"зм|зол\w*|з|gp|gold|g": GOLD,
    r"см|сер\w*|с|sp|silver|s": SILVER,
    r"ом|ол\w*|о|мм|мед\w*|tp|tin|t|cp|copper|c": 1,
}
_AMOUNT = pattern(rf"[\s,]*(?P<amount>{NUMBER}(?:[.,][0-9]{{1,2}})?)\s?(?P<coin>{'|'.join(_COINS)})(?!\w)\.?")
_HALF = pattern(r"[\s,;:(/-]*(?:for\s|на\s)?(?:half(?:\sdamage)?|половин[ау](?:\sурона)?|пополам|1/2|½)(?!\w)\)?")
_TIMES = {
    r"rounds?|rds?|раунд\w*|р": ("spell_rounds", 1),
    r"min\w*|мин\w*": ("spell_minutes", 1),
    r"hours?|hrs?|h|час\w*|ч": ("spell_minutes", 60),
    r"days?|день|дн\w*|сут\w*": ("spell_minutes", 24 * 60),
}
_TIME = pattern(rf"(?P<count>[0-9]{{1,6}})\s?(?P<unit>{'|'.join(_TIMES)})(?!\w)\.?")
_FOR_EACH = pattern(r"\s?(?:[/*xх]|per\b|за\b|на\b)")
_COUNT_BY_LEVEL = pattern(r"L(?:\s?\+\s?[0-9]+)?(?!\w)(?!\s?[-*/])")
_ability = cells.one_of({str(key): names.split(", ") for key, names in ABILITIES.items()})


def hit_dice(cell: str) -> Read:
    """The level, which implies the HP: `2+1` is level 2 with 9 HP, and `½` is level 1 with 2."""
    if found := _HIT_POINTS.match(cell):
        return Read(0, cell[found.end() :], {"hp_max": int(found["points"])})
    found = _HIT_DICE.match(cell)
    if not found or _NO_HIT_DICE.match(cell, found.end()):
        raise _no_hit_dice()
    whole, extra = int(found["dice"] or found["whole"] or 0), int((found["extra"] or "0").replace(" ", ""))
    if -extra > whole:  # 3-5 is a range.
        raise _no_hit_dice()
    part = Fraction(_PARTS.get(found["part"]) or (found["part"] or "0").replace(",", ".").replace(" ", ""))
    hp = max(1, int((whole + part) * HP_PER_HIT_DIE) + extra)
    return Read(whole or int(part > 0), found["stars"] + cell[found.end() :], {"hp_max": hp})


def bonus(cell: str) -> Read:
    """Of `13/+3`, the bonus."""
    found = _SCORE_AND_BONUS.match(cell)
    return Read(int(found["bonus"]), cell[found.end() :]) if found else cells.number(cell)


def price(cell: str) -> Read:
    """In tin, which is also what a bare number counts."""
    total, end = Fraction(0), 0
    while found := _AMOUNT.match(cell, end):
        worth = next(worth for names, worth in _COINS.items() if re.fullmatch(names, found["coin"], re.IGNORECASE))
        total, end = total + Fraction(found["amount"].replace(" ", "").replace(",", ".")) * worth, found.end()
    if total.denominator > 1:
        raise BadInput(_("A price is a whole number of tin."))
    return Read(int(total), cell[end:]) if end else cells.number(cell)


def save(cell: str) -> Read:
    """The ability that resists, and whether that halves the damage."""
    read = _ability(cell)
    half = _HALF.match(read.rest)
    return Read(read.value, read.rest[half.end() :], {"on_resist": OnResist.HALF.value}) if half else read


def duration(cell: str) -> Read:
    found = _TIME.match(cell)
    if not found or _FOR_EACH.match(cell, found.end()):
        raise InWords(_("It is not a fixed number of rounds, minutes or hours."))
    name, size = next(unit for names, unit in _TIMES.items() if re.fullmatch(names, found["unit"], re.IGNORECASE))
    return Read(found[0], cell[found.end() :], {name: int(found["count"]) * size})


def targets(cell: str) -> Read:
    cell = cells.without_up_to(cell)
    found = _COUNT_BY_LEVEL.match(cell)
    return Read(found[0], cell[found.end() :]) if found else cells.number(cell)


def _no_hit_dice() -> BadInput:
    return BadInput(_("Write hit dice as 3, 2+1 or 1/2, or a fixed number of points as “1 HP”."))
