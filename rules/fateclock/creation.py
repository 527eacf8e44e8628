"""A new hero: base HP and SP, and the campaign's starting stars."""

from collections import Counter
from dataclasses import dataclass

from rules.dice import Dice
from rules.errors import Refusal
from rules.errors import gettext_noop as _
from rules.fateclock import growth
from rules.fateclock.house_rules import HouseRules
from rules.fateclock.stats import STATS, Stars

BASE_HP = 20
BASE_SP = 10
CALL_SIGNS = (
    *(_("Sirius"), _("Lyra"), _("Altair"), _("Mira"), _("Antares"), _("Capella")),
    *(_("Rigel"), _("Spica"), _("Mizar"), _("Electra"), _("Deneb"), _("Maia")),
)


@dataclass(frozen=True)
class Excess:
    """What a sheet has beyond its level's due: stars, and points of base HP and SP together."""

    stars: int
    points: int


def stars_due(level: int, house: HouseRules) -> int:
    return house.starting_stars + growth.rewards_due(level, level - 1).count("star")


def excess(level: int, stars: Stars, hp_base: int, sp_base: int, house: HouseRules) -> Excess:
    points = max(0, hp_base - BASE_HP) + max(0, sp_base - BASE_SP)
    points_due = growth.rewards_due(level, level - 1).count("hp_or_sp")
    return Excess(max(0, stars.total - stars_due(level, house)), max(0, points - points_due))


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
            _("A new character has %(limit)s★ to spread, not %(stars)s★. For a seasoned hero, give the level too."),
            limit=house.starting_stars,
            stars=stars.total,
        )
