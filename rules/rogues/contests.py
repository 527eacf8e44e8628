"""One character against another, in three forms: either side rolls, or both."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rules import odds
from rules.dice import Dice
from rules.rogues.abilities import defence
from rules.rogues.checks import Edge, Throw, throw
from rules.rogues.house_rules import ContestTie


class Roller(StrEnum):
    ACTOR = "actor"
    TARGET = "target"
    BOTH = "both"


@dataclass(frozen=True)
class Result:
    """A side that did not roll has no throw. `ties` are the pairs that were rolled again."""

    success: bool
    actor: Throw | None = None
    target: Throw | None = None
    ties: tuple[tuple[Throw, Throw], ...] = ()


@dataclass(frozen=True)
class Contest:
    """The edge, the modifier and the success are all the actor's, whoever rolls."""

    bonus: int
    target_bonus: int
    roller: Roller = Roller.ACTOR
    edge: Edge = Edge.NONE
    modifier: int = 0
    tie: str = ContestTie.REROLL

    def roll(self, dice: Dice) -> Result:
        if self.roller is Roller.ACTOR:
            actor = throw(self.bonus, dice, self.edge, self.modifier)
            return Result(actor.total > defence(self.target_bonus), actor=actor)
        if self.roller is Roller.TARGET:
            target = throw(self.target_bonus, dice, self.edge.opposite, -self.modifier)
            return Result(target.total <= defence(self.bonus), target=target)
        return self._roll_both(dice)

    def _roll_both(self, dice: Dice) -> Result:
        ties: list[tuple[Throw, Throw]] = []
        while True:
            actor = throw(self.bonus, dice, self.edge, self.modifier)
            target = throw(self.target_bonus, dice)
            if actor.total != target.total or self.tie == ContestTie.DEFENDER:
                return Result(actor.total > target.total, actor, target, tuple(ties))
            ties.append((actor, target))

    @property
    def chance(self) -> Fraction:
        lead = self.bonus + self.modifier - self.target_bonus
        if self.roller is Roller.ACTOR:
            return odds.above(self.edge.die, defence(-lead))
        if self.roller is Roller.TARGET:
            return 1 - odds.above(self.edge.opposite.die, defence(lead))
        wins = odds.beats(self.edge.die, odds.D20, lead)
        if self.tie == ContestTie.DEFENDER:
            return wins
        return wins / (wins + odds.beats(odds.D20, self.edge.die, -lead))


def usual_roller(*, actor_is_foe: bool, target_rolls_defence: bool) -> Roller:
    """Who rolls when nobody says, so that no one waits for a post."""
    if not target_rolls_defence:
        return Roller.ACTOR
    return Roller.TARGET if actor_is_foe else Roller.BOTH
