"""The readings of the text that a GM may change, with their defaults."""

from dataclasses import dataclass
from enum import StrEnum


class ContestTie(StrEnum):
    REROLL = "reroll"
    DEFENDER = "defender"


class RangedOpportunity(StrEnum):
    FREE_SHOOTER = "free_shooter"
    ENGAGED_SHOOTER = "engaged_shooter"
    OFF = "off"


@dataclass(frozen=True)
class HouseRules:
    contest_tie: str = ContestTie.REROLL
    level_hp_always_rises: bool = False
    overcast_gold: int = 100
    overcast_hp: int = 2
    overcast_intelligence: int = 1
    ranged_opportunity: str = RangedOpportunity.FREE_SHOOTER
    coins_per_slot: int = 0
    price_scale: int = 1
    unarmed_damage: str = "d4"
