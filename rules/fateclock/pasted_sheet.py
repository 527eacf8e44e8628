"""A hero read from a forum post."""

import re

from rules.fateclock import combat, creation, growth
from rules.fateclock.pasted_lists import AC, STATS, read_lists
from rules.fateclock.stats import Stars
from rules.pasting.fields import DIGITS, EXPERIENCE, LEVEL, OUT_OF, SIGNED, labelled, numbers, pool, worded
from rules.pasting.sheet import Lists, Reading, Sheet, read_with_initials

STAR = "[★⭐✦✭*]"
DRAWN = rf"{STAR}(?: ?{STAR}){{0,99}}(?: ?☆){{0,99}}|☆{{1,99}}"
STARS = (
    rf"{STAR} ?[x×х]? ?{DIGITS}|(?:{DRAWN})(?: ?\({DIGITS}\))?"
    rf"|\+?{DIGITS}(?: ?\((?:{DRAWN})\)| ?(?:{DRAWN})| (?:звёзд[аы]?|stars?))?|[-—–]|нет|none"
)
FIELDS = (
    *LEVEL,
    *(labelled(stat, labels, STARS) for stat, labels in STATS.items()),
    # People type these with Cyrillic letters that look the same.
    *pool("hp", "[hн][pр]|хп|здоровье|health"),
    *pool("sp", "s[pр]|сп|дух|spirit"),
    labelled("ac_base", "базовый ac|базовая ac|base ac", SIGNED),
    labelled("ac", AC, SIGNED),
    labelled("xp", "[eе][xх][pр]|xp|опыт|experience", EXPERIENCE),
    labelled("clock", "[tт]|таймер|timer", rf"{DIGITS}(?:{OUT_OF}{DIGITS})?|$"),
    worded("dying", "при смерти|dying"),
)
INITIALS = [
    labelled(*each, STARS) for each in zip(STATS, ("[сc]", "л", "[вb]", "и", "[мm]", "[оoх]", "у"), strict=True)
]
HEADINGS = {
    "skills": "навыки|умения|skills",
    "powers": "способности|спецспособности|особые способности|заклинания|приёмы|powers|spells|special abilities",
}


def read(post: str, lists: Lists) -> Reading:
    """The footer's T is understood and left alone: the clock is the table's."""
    sheet = read_with_initials(post, FIELDS, INITIALS, HEADINGS, lists)
    sheet.copy_number("level", least=1, most=growth.MAX_LEVEL)
    sheet.copy_experience(growth.xp_next(sheet.character.get("level", 1)))
    given = {stat: count for stat in STATS if (count := sheet.value(stat, _stars)) is not None}
    sheet.character |= given
    stars = Stars(**given)
    _read_pool(sheet, "hp", creation.BASE_HP, stars.hp_bonus)
    _read_pool(sheet, "sp", creation.BASE_SP, stars.sp_bonus)
    if sheet.character.get("hp", 1) > 0:
        sheet.doubt("dying")
    read_lists(sheet)
    _read_armour_class(sheet, stars)
    return sheet.finish()


def _stars(text: str) -> int | None:
    """None if the figure and the stars beside it disagree. A lone star beside a figure is only its unit."""
    drawn = len(re.findall(STAR, text))
    if not (figures := numbers(text)):
        return drawn
    is_unit = drawn <= 1 and "(" not in text
    return figures[0] if is_unit or drawn == figures[0] else None


def _read_pool(sheet: Sheet, key: str, usual_base: int, bonus: int) -> None:
    """The maximum counts the stars, and the sheet stores its base."""
    if not (given := sheet.pool(key, least=0 if key == "sp" else None)):
        return
    left, base = given[0], given[1] - bonus
    # A lone number below the usual maximum may be what is left of it.
    is_lone = f"{key}_max" not in sheet.said and all(len(numbers(text)) == 1 for _line, text in sheet.said[key])
    if (is_lone and base < usual_base) or base < (1 if key == "hp" else 0):
        sheet.doubt(key)
    else:
        sheet.character |= {key: left, f"{key}_base": base}


def _read_armour_class(sheet: Sheet, stars: Stars) -> None:
    """AC that no listed armour accounts for is the hero's own. Beside armour that gives another, it is set apart."""
    base = sheet.value("ac_base", numbers)
    if base:
        sheet.character["ac_base"] = base[0]
    worn = [item for item in sheet.entries("items") if item["kind"] == "armour" and item.get("equipped", True)]
    armour = sum(item.get("ac", 0) for item in worn if item.get("quantity", 1))
    effects = sum(effect.get("value", 0) for effect in sheet.entries("effects") if effect.get("stat") == "ac")
    expected = combat.armour_class(base[0] if base else 0, stars, armour, effects)
    if (written := sheet.value("ac", numbers)) and written[0] != expected:
        if base or armour or effects or stars.ac_bonus > max(0, written[0]):
            sheet.doubt("ac")
        else:
            sheet.character["ac_base"] = written[0] - expected
