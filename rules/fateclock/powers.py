"""Special abilities and spells: who may use one, its cost, and casts that take several turns."""

from dataclasses import dataclass

from rules.errors import OverLimit, Refusal
from rules.errors import gettext_noop as _
from rules.fateclock.stats import Stars


@dataclass(frozen=True)
class Power:
    cost: int = 0
    turns: int = 1
    learned: bool = True
    stat: str = ""
    min_stars: int = 0

    def suits(self, stars: Stars) -> bool:
        return not self.stat or stars[self.stat] >= self.min_stars


@dataclass(frozen=True)
class Cast:
    """How many turns of a cast are done, and the turn of the latest."""

    done: int = 0
    turn: int = 0


@dataclass(frozen=True)
class Step:
    cost: int
    cast: Cast
    lands: bool


def use(power: Power, cast: Cast, stars: Stars, sp: int, turn: int, *, in_fight: bool = True) -> Step:
    """Spend one action on a power. It is paid for with the first, and lands with the last."""
    if not power.learned:
        raise Refusal(_("This power is not learned, so it can't be used."))
    if not power.suits(stars):
        raise Refusal(
            _("This power needs %(needed)s★ in its stat, and there are only %(stars)s★."),
            needed=power.min_stars,
            stars=stars[power.stat],
        )
    if in_fight and cast.done and turn <= cast.turn:
        raise Refusal(_("A long cast takes one action a round. Go on with it in the next round."))
    cost = 0 if cast.done else power.cost
    if cost > sp:
        raise Refusal(_("This power costs %(cost)s SP, and there are only %(sp)s."), cost=cost, sp=sp)
    return Step(cost, Cast(cast.done + 1, turn), lands=cast.done + 1 >= power.turns)


def require_targets(count: int, most: int) -> None:
    if count > most:
        raise OverLimit(_("Too many targets: %(count)s, and the most is %(most)s."), count=count, most=most)


def carried_into_fight(cast: Cast, turn: int) -> Cast:
    """A fight's first round is a new one, though no turn has ended."""
    return Cast(cast.done, min(cast.turn, turn - 1)) if cast.done else cast
