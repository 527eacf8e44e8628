from typing import Any

from campaign import limits
from campaign.turn import Turn
from rules.rogues import health
from sheets.actions import fallen
from sheets.rogues.models import Character


class Damage(fallen.Damage[Character]):
    def apply(self, turn: Turn, target: Character, amount: int) -> dict[str, Any]:
        turn.change(target, hp=max(health.hurt(target.hp, amount), -limits.NUMBER))
        return {"points": amount}


class Heal(fallen.Heal[Character]):
    def apply(self, turn: Turn, target: Character, amount: int) -> dict[str, Any]:
        before = target.hp
        turn.change(target, hp=health.healed(target.hp, target.hp_max, amount))
        return {"points": target.veil(target.hp - before)}
