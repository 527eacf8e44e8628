"""d20 + stars + a skill + effects, above a difficulty."""

from dataclasses import dataclass
from fractions import Fraction

from rules import odds
from rules.dice import Dice, Roll
from rules.fateclock.house_rules import HouseRules

DIFFICULTIES = {"normal": 12, "high": 17, "heroic": 20}
UNSUITABLE_PENALTY = 8


@dataclass(frozen=True)
class Verdict:
    total: int
    success: bool | None
    """None while nobody has named a difficulty."""
    beats: str | None
    """The hardest of `DIFFICULTIES` that the total is above."""


@dataclass(frozen=True)
class Check:
    stars: int
    skill: int = 0
    effects: int = 0
    modifier: int = 0
    twice: bool = False

    @property
    def bonus(self) -> int:
        return self.stars + self.skill + self.effects + self.modifier

    def roll(self, dice: Dice) -> Roll:
        return dice.roll(2 if self.twice else 1, 20).keep_highest()

    def chance(self, difficulty: int, *, unsuitable: bool = False) -> Fraction:
        die = odds.BEST_OF_TWO if self.twice else odds.D20
        return odds.above(die, difficulty - self.bonus + penalty(unsuitable))


def penalty(unsuitable: bool) -> int:
    return UNSUITABLE_PENALTY if unsuitable else 0


def steady_mind(wisdom: int, house: HouseRules) -> bool:
    """Whether mental checks keep the better of two d20."""
    return wisdom >= house.mental_stars


def judge(rolled: int, difficulty: int | None, *, unsuitable: bool = False) -> Verdict:
    """Rule on a die plus its bonus. It stands apart from the roll because the GM may rule afterwards."""
    total = rolled - penalty(unsuitable)
    beaten = [name for name, number in DIFFICULTIES.items() if total > number]
    return Verdict(total, None if difficulty is None else total > difficulty, beaten[-1] if beaten else None)
