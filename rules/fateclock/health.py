"""HP and SP: losing them, getting them back, and dying."""

from dataclasses import dataclass, replace

from rules.errors import OverLimit, Refusal
from rules.errors import gettext_noop as _
from rules.fateclock.house_rules import HouseRules
from rules.fateclock.stats import Stars

ROUNDS_TO_SAVE = 2  # The rest of the round of the fall, and all of the next.
TURNS_OF_A_SKIP = 2  # The rest of the round of the ruling, and the next, which is the one missed.


@dataclass(frozen=True)
class Pools:
    hp: int
    hp_max: int
    sp: int
    sp_max: int
    dead: bool = False

    def hurt(self, *, hp: int = 0, sp: int = 0) -> "Pools":
        """HP goes below 0, and healing must climb back from there. SP stops at 0."""
        return replace(self, hp=self.hp - max(0, hp), sp=max(0, self.sp - max(0, sp)))

    def healed(self, *, hp: int = 0, sp: int = 0) -> "Pools":
        """Healing stops at the maximum, and does nothing for the dead."""
        if self.dead:
            return self
        return replace(self, hp=min(self.hp_max, self.hp + max(0, hp)), sp=min(self.sp_max, self.sp + max(0, sp)))

    def full(self) -> "Pools":
        return self.healed(hp=self.hp_max - self.hp, sp=self.sp_max - self.sp)

    def risen_since(self, before: "Pools") -> "Pools":
        """A reward that raises a maximum raises the current number with it."""
        return self.healed(hp=self.hp_max - before.hp_max, sp=self.sp_max - before.sp_max)


def status(hp: int, *, foe: bool, declared_dead: bool) -> str:
    if hp > 0:
        return "ok"
    return "dead" if foe or declared_dead else "dying"


def require_able(name: str, status: str) -> None:
    if status == "dying":
        raise Refusal(_("%(name)s is dying and can't act until healed to 1 HP."), name=name)
    require_alive(name, status)


def require_alive(name: str, status: str) -> None:
    if status == "dead":
        raise Refusal(_("%(name)s is already among the dead."), name=name)


def rounds_to_save(fell_on_turn: int, turn: int) -> int:
    """How many more rounds may end before the GM is asked to confirm the death."""
    return max(0, fell_on_turn + ROUNDS_TO_SAVE - turn)


def spared(turn: int) -> int:
    """The turn to count a fall from, so that one more round is left."""
    return turn - ROUNDS_TO_SAVE + 1


def turns_of_a_skip(actions_used: int) -> int:
    """A broken spirit's missed turn is the next round's, however many actions were used in this one."""
    return TURNS_OF_A_SKIP


def is_missed_round(turns_left: int | None) -> bool:
    return turns_left is not None and turns_left < TURNS_OF_A_SKIP


def skip_carried_into_fight(turns_left: int | None) -> int | None:
    """A fight's first round is the next one, and so the one that is missed."""
    return TURNS_OF_A_SKIP - 1 if turns_left == TURNS_OF_A_SKIP else turns_left


def require_awake(name: str, *, fainted: bool) -> None:
    if fainted:
        raise OverLimit(_("%(name)s has passed out and can't act until SP is above 0."), name=name)


def require_turn(name: str, *, missed: bool) -> None:
    if missed:
        raise OverLimit(_("%(name)s misses this turn."), name=name)


def regenerates_sp(wisdom: int, house: HouseRules) -> bool:
    return wisdom >= house.sp_regen_stars


def regenerate(pools: Pools, stars: Stars, turn: int, house: HouseRules) -> Pools:
    """What comes back as the campaign's count of turns reaches `turn`."""
    if pools.hp <= 0:
        return pools
    return pools.healed(hp=int(stars.regenerates_hp), sp=int(regenerates_sp(stars.wisdom, house) and turn % 2 == 0))
