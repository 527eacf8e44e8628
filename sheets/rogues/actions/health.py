from typing import Any

from campaign.turn import Turn
from sheets.actions import fallen
from sheets.rogues.models import Character
from sheets.rogues.wounds import heal, hurt


class Damage(fallen.Damage[Character]):
    def apply(self, turn: Turn, target: Character, amount: int) -> dict[str, Any]:
        hurt(turn, target, amount)
        return {"points": amount}


class Heal(fallen.Heal[Character]):
    def apply(self, turn: Turn, target: Character, amount: int) -> dict[str, Any]:
        return {"points": heal(turn, target, amount)}
