"""Experience: levels, and valuables absorbed into it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules.dice import Dice, Roll
from rules.errors import BadInput, Refusal
from rules.errors import gettext_noop as _
from rules.rogues.abilities import MAX_BONUS, Ability
from rules.rogues.money import GOLD

USUAL_AWARDS = (50, 100, 200)
XP_PER_LEVEL = 1000
MAX_LEVEL = 100
ABILITIES_RAISED = 3
TIN_PER_XP = 10 * GOLD


@dataclass(frozen=True)
class HitPoints:
    roll: Roll
    gain: int


@dataclass(frozen=True)
class Absorption:
    """`wasted` is the value of goods that went toward no whole point."""

    xp: int
    coins_taken: int
    wasted: int

    def taken_from(self, carried: int) -> int:
        """The coins that an absorbed creature carries go before its master's own."""
        return min(carried, self.coins_taken)


def levels_due(xp: int) -> int:
    return xp // XP_PER_LEVEL


def next_level(level: int, xp: int) -> tuple[int, int]:
    """The new level, and the experience that is kept."""
    if not levels_due(xp):
        raise Refusal(_("A level costs %(cost)s XP. Still needed: %(xp)s."), cost=XP_PER_LEVEL, xp=XP_PER_LEVEL - xp)
    if level >= MAX_LEVEL:
        raise Refusal(_("Level %(limit)s is the highest."), limit=MAX_LEVEL)
    return level + 1, xp - XP_PER_LEVEL


def roll_hit_points(hp_max: int, level: int, dice: Dice, *, always_rises: bool = False) -> HitPoints:
    """A d8 for each level is the new maximum. A lower roll gains a point; an equal one, nothing."""
    roll = dice.roll(level, 8)
    gain = roll.total - hp_max
    return HitPoints(roll, 1 if gain < 0 or (gain == 0 and always_rises) else gain)


def can_rise(bonuses: Mapping[Ability, int]) -> dict[Ability, int]:
    return {ability: bonus for ability, bonus in bonuses.items() if bonus < MAX_BONUS}


def raised(bonuses: Mapping[Ability, int], chosen: Sequence[Ability]) -> dict[Ability, int]:
    """The new bonuses of the three chosen abilities. With fewer than three below the cap, those rise."""
    below_cap = list(can_rise(bonuses))
    if len(set(chosen)) != len(chosen):
        raise BadInput(_("Choose three different abilities."))
    if len(below_cap) < ABILITIES_RAISED:
        if chosen and not set(below_cap) <= set(chosen):
            raise BadInput(_("Fewer than three abilities can still rise, so choose all of those."))
        chosen = below_cap
    elif len(chosen) != ABILITIES_RAISED:
        raise BadInput(_("Choose three different abilities."))
    elif not set(chosen) <= set(below_cap):
        raise Refusal(_("An ability can't rise above +%(limit)s."), limit=MAX_BONUS)
    return {ability: bonuses[ability] + 1 for ability in chosen}


def absorb(goods: int, coins: int) -> Absorption:
    """Both are in tin. Goods go whole; coins are taken only as far as they complete whole points."""
    xp = (goods + coins) // TIN_PER_XP
    if not xp:
        raise Refusal(_("That is worth less than 10 gold, the price of one XP."))
    short = xp * TIN_PER_XP - goods
    return Absorption(xp, coins_taken=max(0, short), wasted=max(0, -short))
