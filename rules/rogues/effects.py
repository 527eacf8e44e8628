"""What conditions and running spells do, and how they run down. A round is ten seconds."""

from __future__ import annotations

from dataclasses import dataclass

ROUNDS_PER_MINUTE = 6
MOST_TICKING_ROUNDS = 100
# What an effect may change besides an ability.
ARMOUR = "armour"


@dataclass(frozen=True)
class Duration:
    """With neither part, an effect lasts until somebody ends it."""

    minutes: int | None = None
    rounds: int | None = None

    @property
    def in_rounds(self) -> int:
        return (self.minutes or 0) * ROUNDS_PER_MINUTE + (self.rounds or 0)

    def ticks_during(self, passed: Duration) -> int:
        """Outside a fight, only an effect that is counted in rounds ticks."""
        return 0 if self.minutes else min(self.rounds or 0, passed.in_rounds)

    def after(self, passed: Duration) -> Duration | None:
        """What is left, or None once it has ended. One set in rounds alone goes on being counted in them."""
        if not self.in_rounds:
            return self
        left = self.in_rounds - passed.in_rounds
        if left <= 0:
            return None
        minutes, rounds = divmod(left, ROUNDS_PER_MINUTE) if self.minutes else (0, left)
        return Duration(minutes or None, rounds or None)


ROUND = Duration(rounds=1)
DAY = Duration(minutes=24 * 60)

# The rest of this round, and all of the next.
THROUGH_NEXT_ROUND = 2
READY: dict[str, dict[str, object]] = {
    "poison": {"damage": "1d4", "rounds": 3},
    "burning": {"damage": "1d6", "rounds": 2},
    "bleeding": {"damage": "1", "rounds": 5},
    "blessed": {"stat": ARMOUR, "value": 2, "rounds": ROUNDS_PER_MINUTE},
    "prone": {"exposed": True, "rounds": THROUGH_NEXT_ROUND},
    "stunned": {"exposed": True, "rounds": THROUGH_NEXT_ROUND},
}


def left_by_spell(lasts: Duration, *, ticks: bool) -> Duration:
    """How long an effect with no time of its own stays. One that ticks is counted in rounds, if they are few enough."""
    if ticks and lasts.in_rounds <= MOST_TICKING_ROUNDS:
        return Duration(rounds=lasts.in_rounds or None)
    return Duration(lasts.minutes) if ticks else lasts


def left_by_stunt(*, in_fight: bool) -> dict[str, object]:
    """Until the end of the next round, which before a fight is its first."""
    return {"exposed": True, "rounds": THROUGH_NEXT_ROUND if in_fight else 1}
