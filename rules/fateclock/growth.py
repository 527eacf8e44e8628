"""EXP, levels and their rewards."""

from dataclasses import dataclass

from rules.errors import Refusal
from rules.errors import gettext_noop as _
from rules.fateclock.house_rules import HouseRules
from rules.fateclock.stats import STATS, Stars

XP_PER_LEVEL = 100
MAX_LEVEL = 100
CHOICES = {"star": STATS, "hp_or_sp": ("hp", "sp")}


@dataclass(frozen=True)
class Progress:
    level: int
    xp: int
    lost: int = 0


@dataclass(frozen=True)
class Reward:
    """The stars after a reward, and what it adds to base HP and SP."""

    stars: Stars
    hp: int = 0
    sp: int = 0


def xp_next(level: int) -> int:
    return XP_PER_LEVEL * level


def earned(award: int, stars: Stars) -> int:
    """Intelligence adds to every award."""
    return award + stars.xp_bonus


def advance(level: int, xp: int, house: HouseRules) -> Progress:
    """Turn a counter that may have reached its threshold into levels."""
    while xp >= xp_next(level) and level < MAX_LEVEL:
        level, xp = level + 1, xp - xp_next(level)
        if house.xp_overflow == "lost":
            return Progress(level, 0, lost=xp)
    return Progress(level, xp)


def rewards_due(level: int, owed: int) -> list[str]:
    """The rewards of the last `owed` levels, oldest first."""
    return ["hp_or_sp" if reached % 2 else "star" for reached in range(level - owed + 1, level + 1)]


def owed_at(level: int, *, was: int, owed: int) -> int:
    """Unclaimed rewards after a level is set by hand: lost levels take theirs, and a raised sheet is complete."""
    return 0 if level > was else max(0, owed - (was - level))


def xp_within(level: int, xp: int) -> int:
    """A lowered level brings the counter down to just short of the next."""
    return xp if level >= MAX_LEVEL else min(xp, xp_next(level) - 1)


def take_reward(due: list[str], choice: str, stars: Stars) -> Reward:
    if not due:
        raise Refusal(_("No reward is due: a new level comes first."))
    if choice not in CHOICES[due[0]]:
        if due[0] == "star":
            raise Refusal(_("An even level gives a star. Choose a stat."))
        raise Refusal(_("An odd level gives +1 HP or +1 SP. Choose one of them."))
    if choice in STATS:
        return Reward(stars.raised(choice))
    return Reward(stars, hp=int(choice == "hp"), sp=int(choice == "sp"))
