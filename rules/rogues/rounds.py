"""Which side goes first, and the one action of a turn."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice, Roll
from rules.errors import Refusal
from rules.errors import gettext_noop as _
from rules.rogues.checks import Edge

SPEED = 40


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"


class Deed(StrEnum):
    """What a turn has gone on so far."""

    NOTHING = ""
    ACTION = "action"
    PAIRED_ATTACK = "paired_attack"
    PAIRED_STUNT = "paired_stunt"


@dataclass(frozen=True)
class Initiative:
    roll: Roll
    first: Side


@dataclass(frozen=True)
class Spent:
    deed: Deed
    second_action: bool


def initiative(dice: Dice) -> Initiative:
    roll = dice.roll(1, 6)
    return Initiative(roll, Side.FOES if roll.total <= 3 else Side.PARTY)


def spend(so_far: Deed, deed: Deed) -> Spent:
    """A second action is marked, never blocked. With combat advantage an attack and a stunt pair up as one."""
    if so_far is Deed.NOTHING:
        return Spent(deed, second_action=False)
    return Spent(Deed.ACTION, second_action={so_far, deed} != {Deed.PAIRED_ATTACK, Deed.PAIRED_STUNT})


def require_pairable(edge: Edge) -> None:
    if edge is Edge.ADVANTAGE:
        raise Refusal(_("Combat advantage gives either advantage or an attack and a stunt in one turn, not both."))
