"""Hit points: losing them, healing, and a night's rest."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice, Die
from rules.errors import Refusal
from rules.errors import gettext_noop as _


class Status(StrEnum):
    OK = "ok"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"


@dataclass(frozen=True)
class Night:
    """A safe place heals with no die."""

    hp: int
    dice: tuple[Die, ...] = ()


def status(hp: int) -> Status:
    if hp > 0:
        return Status.OK
    return Status.UNCONSCIOUS if hp == 0 else Status.DEAD


def require_able(hp: int) -> None:
    if status(hp) is Status.DEAD:
        raise Refusal(_("The dead can't act."))
    if status(hp) is Status.UNCONSCIOUS:
        raise Refusal(_("An unconscious character can't act until healed."))


def require_target(name: str, hp: int) -> None:
    if status(hp) is Status.DEAD:
        raise Refusal(_("%(name)s is already among the dead."), name=name)


def hurt(hp: int, amount: int) -> int:
    """There is no floor: below zero is death."""
    return hp - max(0, amount)


def healed(hp: int, hp_max: int, amount: int) -> int:
    if status(hp) is Status.DEAD:
        raise Refusal(_("The dead can't be healed."))
    return min(hp_max, hp + max(0, amount))


def rest(hp: int, hp_max: int, constitution: int, dice: Dice, *, safe: bool = False) -> Night:
    if safe:
        return Night(healed(hp, hp_max, hp_max))
    roll = dice.roll(1, 8)
    return Night(healed(hp, hp_max, roll.total + constitution), roll.dice)
