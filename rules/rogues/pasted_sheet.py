"""A rogue read from a forum post."""

from dataclasses import dataclass, fields

from rules.pasting.fields import (
    DIGITS,
    EXPERIENCE,
    GROUPED,
    LEVEL,
    SIGNED,
    counted,
    labelled,
    numbers,
    pattern,
    pool,
    worded,
)
from rules.pasting.layout import NUMBERS, TRAITS
from rules.pasting.sheet import Lists, Reading, Sheet, read_with_initials
from rules.pasting.things import TICKING_TAGS, Tag, Values
from rules.rogues import gear, growth, health
from rules.rogues.abilities import BASE_DEFENCE, MAX_BONUS, Ability
from rules.rogues.armour import UNARMOURED, armour_defence
from rules.rogues.effects import ARMOUR
from rules.rogues.pasted_pack import read_pack

ABILITIES = {
    Ability.STRENGTH: "сила|сил|strength|str",
    Ability.DEXTERITY: "ловкость|ловк|лов|лвк|dexterity|dex",
    Ability.CONSTITUTION: "телосложение|телосл|тело|тел|тлс|выносливость|вын|constitution|con",
    Ability.INTELLIGENCE: "интеллект|инт|intelligence|int",
    Ability.WISDOM: "мудрость|мудр|муд|мдр|wisdom|wis",
    Ability.CHARISMA: "харизма|хар|хрз|обаяние|оба|charisma|cha",
}
ARMOUR_LABELS = "защита доспеха|зд|кд|кб|ac|ас|ad|armou?r defen[cs]e|armou?r|броня|доспех|защита"
COINS = {
    "gold": r"золот(?:ых|ые|ой|о|а)(?: монет[аы]?)?|зол|зм|з|gold(?: coins| pieces)?|gp|g",
    "silver": r"серебр(?:яных|яные|яный|о|а)(?: монет[аы]?)?|сер|см|с|silver(?: coins| pieces)?|sp|s",
    "tin": r"олов(?:янных|янные|янный|о|а)(?: монет[аы]?)?|ол|ом|о|tin(?: coins| pieces)?|tp|t",
}
DEFENCE_WORD = "(?:защита|защ|defen[cs]e|def)"
PART = rf"(?:(?:{DEFENCE_WORD}|бонус|bonus)\.?:? )?{SIGNED}"
SCORE = rf"{PART}(?: ?[/|] ?{PART}| ?\({PART}\)| ?\[{PART}\]|,? (?=[-+−]|{DEFENCE_WORD}|бонус|bonus){PART})?"
FIELDS = (
    *LEVEL,
    *(labelled(ability, labels, SCORE) for ability, labels in ABILITIES.items()),
    *pool("hp", "очки хитов|очки здоровья|здоровье|хиты|ох|ox|оз|хп|hp|нр|hit points|health"),
    labelled("xp", "очки опыта|опыт|оо|oo|xp|exp|experience", EXPERIENCE),
    labelled("armour_base", "зд без доспеха|armour defence with nothing worn", DIGITS),
    labelled(ARMOUR, ARMOUR_LABELS, SCORE),
    labelled("intelligence_drain", "потеря интеллекта|intelligence drain", DIGITS),
    labelled("slots", "ячейки|ячеек|слоты|slots", rf"{DIGITS} ?/ ?{DIGITS}(?:,? (?:перегруз|overloaded))?"),
    labelled("speed", "скорость(?: в футах)?|speed(?: in feet)?", rf"{DIGITS}(?: ?(?:футов|фт|feet|ft))?"),
    *(counted(coin, units) for coin, units in COINS.items()),
    *(
        labelled(coin, rf"(?=\w\w)(?!sp|см)(?:{units})", rf"{GROUPED}(?: ?(?:{units})(?![\w:])\.?)?")
        for coin, units in COINS.items()
    ),
    worded("unconscious", "без сознания|unconscious"),
    worded("dead", "смерть|dead"),
)
# With the Latin letters that look the same.
INITIALS = [
    labelled(*each, SCORE) for each in zip(ABILITIES, ("[сc]", "л", "[тtв]", "и", "[мm]", "[хxо]"), strict=True)
]
HEADINGS = {
    NUMBERS: "деньги|монеты|кошелёк|кошель|казна|money|coins|purse|abilities",
    "spells": "заклинания|гримуары|spells|grimoires|spellbooks",
    TRAITS: "облик и прошлое|черты|внешность|looks and past|traits|appearance",
}
EFFECT_TAGS = (
    *TICKING_TAGS,
    *(
        Tag(rf"(?:{labels}) (?P<value>[-+−]{DIGITS})", stat=str(stat))
        for stat, labels in (*ABILITIES.items(), (ARMOUR, ARMOUR_LABELS))
    ),
    Tag("под ударом|open to attack", exposed=True),
    Tag(
        r"(?=[0-9])(?:(?P<hours>[0-9]{1,6}) (?:ч|час|часа|часов|h|hours?) ?)?"
        r"(?:(?P<minutes>[0-9]{1,6}) (?:мин|минут[аы]?|min|minutes?) ?)?"
        r"(?:(?P<rounds>[0-9]{1,6}) (?:раунд(?:а|ов)?|rounds?))?"
    ),
)
# The form of the app's own text, whose bonuses count effects and drain.
AS_IT_STANDS = pattern(rf"{SIGNED}, {DEFENCE_WORD} {SIGNED}")
NAMES_DEFENCE = pattern(DEFENCE_WORD)
# A bonus that a die can give. Above it, a bare number among defences may be a low defence.
HIGHEST_ROLLED = 6


@dataclass(frozen=True)
class _Piece:
    kind: str = gear.Kind.GEAR
    defence: int = 1
    quality: int = gear.DEFAULT_QUALITY
    quantity: int = 1
    equipped: bool = True
    slots: int = 1
    bundle: int = 1

    @classmethod
    def of(cls, item: Values) -> "_Piece":
        return cls(**{column.name: item[column.name] for column in fields(cls) if column.name in item})


def read(post: str, lists: Lists, coins_per_slot: int, *, is_gm: bool) -> Reading:
    sheet = read_with_initials(post, FIELDS, INITIALS, HEADINGS, lists)
    sheet.copy_number("level", most=growth.MAX_LEVEL)
    sheet.copy_experience(growth.XP_PER_LEVEL)
    for key in (*COINS, "speed", "armour_base", "intelligence_drain"):
        sheet.copy_number(key)
    _read_health(sheet)
    read_pack(sheet, is_gm=is_gm)
    _read_effects(sheet)
    _read_abilities(sheet)
    pack = [_Piece.of(item) for item in sheet.entries("items")]
    _check_armour(sheet, pack)
    _check_slots(sheet, pack, coins_per_slot)
    return sheet.finish()


def _read_health(sheet: Sheet) -> None:
    if (hp := sheet.pool("hp")) and hp[1] > 0:
        sheet.character |= {"hp": hp[0], "hp_max": hp[1]}
    else:
        sheet.doubt("hp")
    for status in {"unconscious", "dead"} - {health.status(sheet.character.get("hp", 1)).value}:
        sheet.doubt(status)


def _read_effects(sheet: Sheet) -> None:
    for listed, thing in sheet.things("effects", EFFECT_TAGS):
        values = dict(thing.values)
        if hours := values.pop("hours", 0):
            values["minutes"] = hours * 60 + values.get("minutes", 0)
        sheet.add("effects", listed, thing, values)


def _effects_on(sheet: Sheet, stat: str) -> int:
    return sum(effect.get("value", 0) for effect in sheet.entries("effects") if effect.get("stat") == stat)


def _read_abilities(sheet: Sheet) -> None:
    written = [text for ability in Ability for _line, text in sheet.said.get(ability, ())]
    among_defences = any(text.isdigit() and int(text) > BASE_DEFENCE for text in written)
    for ability in Ability:
        bonus = sheet.value(ability, lambda text: _bonus(text, among_defences=among_defences))
        if bonus is None:
            continue
        if AS_IT_STANDS.fullmatch(sheet.said[ability][0][1]):
            drain = sheet.character.get("intelligence_drain", 0) if ability is Ability.INTELLIGENCE else 0
            bonus += drain - _effects_on(sheet, ability)
        if abs(bonus) <= MAX_BONUS:
            sheet.character[ability.value] = bonus
        else:
            sheet.doubt(ability)


def _bonus(score: str, *, among_defences: bool) -> int | None:
    """From a bonus, a defence or both. None if the two disagree, or a bare number could be either."""
    low, high = min(numbers(score)), max(numbers(score))
    if len(numbers(score)) > 1:
        return low if high == low + BASE_DEFENCE else None
    if NAMES_DEFENCE.match(score) or (score.isdigit() and low > BASE_DEFENCE):
        return low - BASE_DEFENCE
    could_be_defence = low == BASE_DEFENCE or (among_defences and low > HIGHEST_ROLLED)
    return None if score.isdigit() and could_be_defence else low


def _check_armour(sheet: Sheet, pack: list[_Piece]) -> None:
    """Armour defence follows from what is worn, so a figure that does not is set apart."""
    worn = armour_defence(pack, sheet.character.get("armour_base", UNARMOURED)) + _effects_on(sheet, ARMOUR)
    for line, text in sheet.said.get(ARMOUR, ()):
        if worn not in numbers(text) and _bonus(text, among_defences=True) != worn - BASE_DEFENCE:
            sheet.unread.add(line)


def _check_slots(sheet: Sheet, pack: list[_Piece], coins_per_slot: int) -> None:
    things = sum(gear.entry_slots(piece.slots, piece.quantity, piece.bundle) for piece in pack)
    coins = gear.coin_slots(sum(sheet.character.get(coin, 0) for coin in COINS), coins_per_slot)
    room = gear.capacity(sheet.character.get(Ability.CONSTITUTION, 0))
    if sheet.value("slots", numbers) not in ((things, room), (things + coins, room)):
        sheet.doubt("slots")
