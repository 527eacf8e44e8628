"""A d6 and Grit, above 4."""

from rules.errors import Refusal

DIFFICULTY = 4


def check(grit, dice):
    total = dice.roll(1, 6).total + grit
    return total, total > DIFFICULTY


def status(hp):
    return "ok" if hp > 0 else "dead"


def require_able(hp):
    if status(hp) == "dead":
        raise Refusal("The dead can't act.")
