"""How each player's server-rolled d20s have fallen, among the rolls that the reader may see."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Count

from campaign.models import Member
from campaign.secrecy import Reader

FACES = range(1, 21)
HEIGHT = 60


@dataclass(frozen=True)
class Histogram:
    player: str
    counts: Counter[int]

    @property
    def rolls(self) -> int:
        return self.counts.total()

    @property
    def mean(self) -> float:
        return sum(face * count for face, count in self.counts.items()) / self.rolls

    @property
    def bars(self) -> list[dict[str, int]]:
        return [
            {"face": face, "count": self.counts[face], "x": (face - 1) * 12, "height": self._height(self.counts[face])}
            for face in FACES
        ]

    @property
    def fair_height(self) -> int:
        return self._height(self.rolls / len(FACES))

    def _height(self, count: float) -> int:
        return round(HEIGHT * count / max(self.counts.values()))


def histograms(member: Member) -> list[Histogram]:
    """Undone rolls count, since their dice did fall. Imported ones do not: a file can be edited."""
    events = Reader.of(member).events(member.campaign).filter(imported=False)
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for player, dice, times in events.values_list("author_name", "dice").annotate(Count("pk")).iterator():
        for die in dice:
            if die["sides"] == len(FACES) and not die["entered"]:
                counts[player][die["face"]] += times
    return [Histogram(player, counts[player]) for player in sorted(counts)]
