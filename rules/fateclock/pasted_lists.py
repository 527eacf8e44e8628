"""A hero's gear, skills, powers and effects, read from a forum post."""

import re

from rules.pasting.fields import DIGITS, SIGNED, numbers
from rules.pasting.layout import Listed
from rules.pasting.sheet import Sheet
from rules.pasting.things import (
    BARE_DICE,
    DAMAGE,
    FORMULA,
    ITEM_TAGS,
    REMEDY,
    TICKING_TAGS,
    Tag,
    TagReader,
    Thing,
    Values,
    any_of,
    pieces,
)

STATS = {
    "strength": "сила|силы|сил|strength|str",
    "dexterity": "ловкость|ловкости|ловк|лов|лвк|dexterity|dex|agility",
    "endurance": "выносливость|выносл|вын|endurance|end|stamina",
    "intelligence": "интеллект|инт|intelligence|int",
    "wisdom": "мудрость|мудр|муд|мдр|wisdom|wis",
    "charisma": "обаяние|обаян|оба|обн|харизма|хар|charisma|cha",
    "luck": "удача|удч|уд|luck|lck",
}
AC = "[aа][cс]|кд|броня|armou?r class"
TURNS = "(?:ход(?:а|ов)?|turns?)"
FORMULAS = ("damage", "heal_hp", "heal_sp")
EFFECT_TAGS = (
    *TICKING_TAGS,
    *(Tag(rf"\[?(?:{labels})\]? (?P<value>[-+−]{DIGITS})", stat=stat) for stat, labels in (*STATS.items(), ("ac", AC))),
    Tag(rf"(?:остал(?:ся|ось) |ещё )?(?P<turns>{DIGITS}) {TURNS}(?: left)?"),
)
LEFT_EFFECT = re.compile(r"«(?P<name>.+)» \((?P<tags>[^()]+)\)")
SKILL = re.compile(rf"(?P<name>.{{1,100}}?)(?:: ?| [-—–] | | ?(?=[+(]))\(?(?P<value>{SIGNED})\)?")


def _left_effect(text: str) -> Values | None:
    """`«Poison» (damage 1d8 a round, 3 turns)`."""
    if not (found := LEFT_EFFECT.fullmatch(text)):
        return None
    effect: Values = {"name": found["name"]}
    for values in map(any_of(EFFECT_TAGS), pieces(found["tags"])):
        if values is None:
            return None
        effect |= values
    return {f"effect_{column}": value for column, value in effect.items()}


def _needs(stat: str, column: str, /, **constants: str) -> Tag:
    return Tag(rf"(?:нужна |требует |needs )?[\[(]?(?:{STATS[stat]})[])]? (?P<{column}>{DIGITS}) ?★", **constants)


WORKING_TAGS = (
    *DAMAGE,
    Tag(rf"(?:\+|(?:лечит|лечение|восстанавливает|heals|restores) \+?)(?P<heal_hp>{FORMULA}) ?(?:[hн][pр]|хп)"),
    Tag(rf"(?:лечит|лечение|heals|healing):? (?P<heal_hp>{FORMULA})"),
    Tag(rf"(?:\+|(?:восстанавливает|restores) \+?)(?P<heal_sp>{FORMULA}) ?sp"),
    Tag(rf"(?:до |up to )?(?P<max_targets>{DIGITS}) (?:цел(?:ь|и|ей)|targets?)"),
    _left_effect,
)
GEAR_TAGS = (
    *ITEM_TAGS,
    *WORKING_TAGS,
    Tag(rf"(?:{AC}):? ?(?P<ac>{SIGNED})"),
    Tag(rf"(?P<ac>{SIGNED}) (?:к )?(?:{AC})"),
    _needs("strength", "min_strength"),
    _needs("dexterity", "min_dexterity"),
)
POWER_TAGS: tuple[TagReader, ...] = (
    BARE_DICE,
    *WORKING_TAGS,
    Tag(rf"(?:(?:стоимость|цена|стоит|costs?):? )?(?P<cost>{DIGITS}) ?(?:sp|сп)"),
    Tag(rf"sp:? (?P<cost>{DIGITS})"),
    Tag(rf"{TURNS}: (?P<turns>{DIGITS})"),
    Tag("сквозь ac|игнорирует ac|ignores ac", pierces=True),
    Tag("не выучено|not learned", learned=False),
    *(_needs(stat, "min_stars", stat=stat) for stat in STATS),
)


def read_lists(sheet: Sheet) -> None:
    for listed, thing in sheet.things("items", GEAR_TAGS):
        sheet.add("items", listed, thing, _item(sheet, listed, thing))
    for listed, thing in sheet.things("powers", POWER_TAGS):
        known = sheet.offered("powers", listed, thing) or sheet.lists.catalogue("powers").numbers_of(thing.name)
        sheet.add("powers", listed, thing, _with_dice(thing, known))
    for listed, thing in sheet.things("skills", [Tag(rf"(?P<value>{SIGNED})")]):
        if not thing.values and (skill := SKILL.fullmatch(thing.name)):
            thing.name, thing.values = skill["name"], {"value": numbers(skill["value"])[0]}
        sheet.add("skills", listed, thing, thing.values or None)
    for listed, thing in sheet.things("effects", EFFECT_TAGS):
        sheet.add("effects", listed, thing, thing.values)


def _item(sheet: Sheet, listed: Listed, thing: Thing) -> Values:
    if "number" in thing.values:
        number = thing.values.pop("number")
        thing.take(str(number), {"dice" if thing.is_dotted else "quantity": number})
    ware = sheet.offered("items", listed, thing) or sheet.lists.catalogue("items").recognise(thing)
    if thing.is_of_another_kind(ware):
        ware = {}
    # The app's own text gives a weapon's dice bare, and says "damage" of a grenade.
    is_thrown = thing.is_dotted and "damage" in thing.values
    item = _with_dice(thing, ware)
    if is_thrown or item.keys() & {"heal_hp", "heal_sp", "effect_name", "max_targets"}:
        return {"kind": "consumable"} | item
    return {"kind": "weapon" if "damage" in item else "armour" if "ac" in item else "gear"} | item


def _with_dice(thing: Thing, known: Values) -> Values:
    """Its columns over the catalogue's. Bare dice replace the known thing's own; an unknown one's are its damage."""
    columns = dict(thing.values)
    if (dice := columns.pop("dice", None)) is not None:
        could_heal = not thing.is_dotted and REMEDY.search(thing.name)
        column = next((name for name in FORMULAS if name in known), None if could_heal else "damage")
        if column and column not in columns:
            columns[column] = dice
        else:
            thing.leftovers.append(str(dice))
    return known | columns
