"""Writing a wound or a healing to a sheet."""

from typing import Any

from campaign import limits
from campaign.turn import Turn
from rules.notation import Outcome
from rules.rogues import health
from sheets.rogues.models import Character


def hurt(turn: Turn, character: Character, amount: int) -> None:
    turn.change(character, hp=max(health.hurt(character.hp, amount), -limits.NUMBER))


def heal(turn: Turn, character: Character, amount: int) -> object:
    """Returns the points gained, as a fact."""
    before = character.hp
    turn.change(character, hp=health.healed(before, character.hp_max, amount))
    return character.veil(character.hp - before)


def shift_hp(turn: Turn, character: Character, points: int) -> None:
    """Heal, or with a negative number hurt."""
    if points < 0:
        hurt(turn, character, -points)
    else:
        heal(turn, character, points)


def roll_facts(roller: Character, outcome: Outcome) -> dict[str, Any]:
    """Of a foe's formula, players get the dice and the total: the rest may be its level."""
    return {"outcome": roller.veil(outcome), "thrown": outcome.dice, "total": max(0, outcome.total)}
