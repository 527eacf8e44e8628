"""Six bonuses, each with its defence."""

from enum import StrEnum

BASE_DEFENCE = 10
MAX_BONUS = 10


class Ability(StrEnum):
    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    CONSTITUTION = "constitution"
    INTELLIGENCE = "intelligence"
    WISDOM = "wisdom"
    CHARISMA = "charisma"


def defence(bonus: int) -> int:
    return BASE_DEFENCE + bonus


def drained(ability: Ability, bonus: int, intelligence_drain: int) -> int:
    """The bonus as it stands today. The defence follows it down."""
    return bonus - intelligence_drain if ability is Ability.INTELLIGENCE else bonus
