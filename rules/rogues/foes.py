"""Foes from hit dice, their morale and their first reaction, as in Knave."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice, Roll

HP_PER_HIT_DIE = 4
DEFAULT_MORALE = 7


class Attitude(StrEnum):
    HOSTILE = "hostile"
    UNFRIENDLY = "unfriendly"
    UNSURE = "unsure"
    TALKATIVE = "talkative"
    HELPFUL = "helpful"


ATTITUDE_UP_TO = {
    2: Attitude.HOSTILE,
    5: Attitude.UNFRIENDLY,
    8: Attitude.UNSURE,
    11: Attitude.TALKATIVE,
    12: Attitude.HELPFUL,
}


@dataclass(frozen=True)
class Foe:
    hp: int
    bonus: int


@dataclass(frozen=True)
class Morale:
    roll: Roll
    holds: bool


@dataclass(frozen=True)
class Reaction:
    roll: Roll
    attitude: Attitude


def from_hit_dice(hit_dice: int) -> Foe:
    return Foe(hp=hit_dice * HP_PER_HIT_DIE, bonus=hit_dice)


def morale(rating: int, dice: Dice) -> Morale:
    roll = dice.roll(2, 6)
    return Morale(roll, holds=roll.total <= rating)


def reaction(dice: Dice) -> Reaction:
    roll = dice.roll(2, 6)
    return Reaction(roll, next(attitude for top, attitude in ATTITUDE_UP_TO.items() if roll.total <= top))
