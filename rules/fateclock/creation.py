"""A new hero: base HP and SP, and the campaign's starting stars."""

from collections import Counter

from rules.dice import Dice
from rules.errors import Refusal
from rules.errors import gettext_noop as _
from rules.fateclock.house_rules import HouseRules
from rules.fateclock.stats import STATS, Stars

BASE_HP = 20
BASE_SP = 10
CALL_SIGNS = (
    *(_("Sirius"), _("Lyra"), _("Altair"), _("Mira"), _("Antares"), _("Capella")),
    *(_("Rigel"), _("Spica"), _("Mizar"), _("Electra"), _("Deneb"), _("Maia")),
)


def roll_stars(house: HouseRules, dice: Dice) -> Stars:
    """Each star falls on the stat that a d7 picks."""
    roll = dice.roll(house.starting_stars, len(STATS))
    return Stars(**Counter(STATS[die.face - 1] for die in roll.dice))


def roll_call_sign(dice: Dice) -> str:
    """A star's name, for a hero whose player gave none."""
    return CALL_SIGNS[dice.roll(1, len(CALL_SIGNS)).total - 1]


def require_starting_stars(stars: Stars, house: HouseRules) -> None:
    if stars.total > house.starting_stars:
        raise Refusal(
            _("A new character has %(limit)s★ to spread, not %(stars)s★. Add earned stars on the sheet later."),
            limit=house.starting_stars,
            stars=stars.total,
        )
