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
