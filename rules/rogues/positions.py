"""Moving on a map: how far, through whom, and whose attack it provokes."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from rules import paths
from rules.errors import BadInput, OverLimit
from rules.errors import gettext_noop as _
from rules.grid import Grid, Square

SQUARE_FEET = 5


@dataclass(frozen=True)
class Threat:
    """An enemy's melee reach, or with a `zone` in feet that of one of its weapons. `enemy` is any id."""

    enemy: int
    square: Square
    zone: int | None = None

    @property
    def radius(self) -> int:
        return 1 if self.zone is None else self.zone // SQUARE_FEET


@dataclass(frozen=True)
class Allowance:
    """What one creature may move in a round of a fight."""

    speed: int
    moved: int = 0

    @property
    def free(self) -> int:
        return max(0, self.speed - self.moved)

    @property
    def left(self) -> int:
        return max(0, 2 * self.speed - self.moved)

    def costs_action(self, feet: int) -> bool:
        """Only the part that passes its speed does, and only once."""
        return self.moved <= self.speed < self.moved + feet

    def require(self, feet: int) -> None:
        if feet > self.left:
            message = _("That is %(feet)s ft, and only %(left)s ft of this round's two moves are left.")
            raise OverLimit(message, feet=feet, left=self.left)


def feet_between(one: Square, other: Square) -> int:
    return one.steps_to(other) * SQUARE_FEET


class Ground:
    """A map as one mover meets it: able enemies' names by their squares, the squares of all others, and the threats."""

    def __init__(
        self, grid: Grid, enemies: Mapping[Square, str], creatures: Collection[Square], threats: Sequence[Threat] = ()
    ) -> None:
        self.grid = grid
        self.enemies = enemies
        self.creatures = creatures
        self.threats = threats
        self._on_edge = cache(self._threats_ending_at)
        self._bits = {threat.enemy: 1 << place for place, threat in enumerate(threats)}
        # Each threat's place in the list, by the two columns and the two rows along which it ends.
        self._by_column: dict[int, set[int]] = defaultdict(set)
        self._by_row: dict[int, set[int]] = defaultdict(set)
        for place, threat in enumerate(threats):
            for offset in (-threat.radius, threat.radius):
                self._by_column[threat.square.column + offset].add(place)
                self._by_row[threat.square.row + offset].add(place)

    def path(self, start: Square, goal: Square) -> tuple[Square, ...] | None:
        """A shortest one, and of those one that provokes least."""
        barred = self.enemies.keys() - {goal}
        return paths.shortest(self.grid, start, goal, barred, self._risks if self.threats else None)

    def straight_path(self, start: Square, goal: Square) -> tuple[Square, ...]:
        """Through whatever is in the way, for a move that is forced."""
        return paths.shortest(Grid(self.grid.width, self.grid.height), start, goal) or ()

    def require_passable(self, start: Square, path: Sequence[Square]) -> None:
        for here, there in pairwise([start, *path]):
            if there in self.grid.walls:
                raise OverLimit(_("There is a wall on %(square)s."), square=str(there))
            if not self.grid.walls.isdisjoint(here.corners_towards(there)):
                message = _("The step from %(here)s to %(there)s cuts a wall's corner.")
                raise OverLimit(message, here=str(here), there=str(there))
            if there in self.enemies:
                raise OverLimit(_("%(name)s bars the way on %(square)s."), name=self.enemies[there], square=str(there))

    def provoked(self, start: Square, path: Sequence[Square]) -> list[Threat]:
        """The first threat of each enemy that the path sets off."""
        first: dict[int, Threat] = {}
        for here, there in pairwise([start, *path]):
            for threat in self._left_behind(here, there):
                first.setdefault(threat.enemy, threat)
        return list(first.values())

    def _risks(self, here: Square, there: Square) -> int:
        return sum({self._bits[threat.enemy] for threat in self._left_behind(here, there)})

    def _left_behind(self, here: Square, there: Square) -> list[Threat]:
        return [threat for threat in self._on_edge(here) if threat.square.steps_to(there) > threat.radius]

    def _threats_ending_at(self, square: Square) -> list[Threat]:
        near = (self.threats[place] for place in sorted(self._by_column[square.column] | self._by_row[square.row]))
        ending = (threat for threat in near if threat.square.steps_to(square) == threat.radius)
        return [each for each in ending if each.zone is None or self.grid.has_line(each.square, square, self.creatures)]


def require_steps(start: Square, path: Sequence[Square]) -> None:
    for here, there in pairwise([start, *path]):
        if here.steps_to(there) != 1:
            message = _("A path goes a square at a time, and %(there)s is not next to %(here)s.")
            raise BadInput(message, here=str(here), there=str(there))
