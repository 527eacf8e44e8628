"""Ways across a grid. A search keeps each set of squares as the bits of one number, and so steps from all at once."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from rules.grid import MOST_SQUARES_A_SIDE, Grid, Square

# A spare bit after each row keeps a step from wrapping round to the next.
ROW = MOST_SQUARES_A_SIDE + 1
# How many ways to one square are kept, where each runs other risks. Without a bound a crowd could double them.
MOST_WAYS = 16

# The risks of one step, each a bit. A path runs each risk once, however often it meets it.
Risks = Callable[[Square, Square], int]


class Way(NamedTuple):
    diagonals: int
    squares: tuple[Square, ...]


def within(grid: Grid, start: Square, steps: int, barred: Collection[Square] = ()) -> dict[Square, int]:
    """The squares that so many steps reach, each with the fewest that it takes."""
    rings = islice(_rings(grid, start, barred), min(steps, grid.width * grid.height) + 1)
    return {square: count for count, ring in enumerate(rings) for square in _squares(ring)}


def nearest_first(grid: Grid, start: Square) -> Iterator[Square]:
    """Every square but the walls: by the walk from `start`, then those that no walk reaches."""

    def closeness(square: Square) -> tuple[int, Square]:
        return (square.column - start.column) ** 2 + (square.row - start.row) ** 2, square

    left = _floor(grid)
    for ring in _rings(grid, start, ()):
        yield from sorted(_squares(ring & left), key=closeness)
        left &= ~ring
    yield from sorted(_squares(left), key=closeness)


def shortest(
    grid: Grid, start: Square, goal: Square, barred: Collection[Square] = (), risks: Risks | None = None
) -> tuple[Square, ...] | None:
    """The steps of a shortest path: one with the fewest risks, and then the straightest."""
    if (stages := _stages(grid, start, goal, barred)) is None:
        return None
    reached = {start: {0: Way(0, ())}}
    for stage in stages:
        reached = {square: _ways_to(grid, square, reached, risks) for square in _squares(stage)}
    return next(iter(reached[goal].values())).squares


def _stages(grid: Grid, start: Square, goal: Square, barred: Collection[Square]) -> list[int] | None:
    """For each step, the squares on which some shortest path stands after it."""
    rings, stage = [], _bits([goal])
    for ring in _rings(grid, start, barred):
        if ring & stage:
            break
        rings.append(ring)
    else:
        return None
    stages, floor = [], _floor(grid)
    for ring in reversed(rings):
        stages.append(stage)
        stage = _spread(stage, floor) & ring
    return stages[::-1]


def _ways_to(grid: Grid, square: Square, reached: dict[Square, dict[int, Way]], risks: Risks | None) -> dict[int, Way]:
    """By the risks that they run, best first, leaving out any that runs all of another's and more."""
    found = []
    for right, down in product((-1, 0, 1), repeat=2):
        before = Square(square.column + right, square.row + down)
        if before in reached and grid.walls.isdisjoint(corners := before.corners_towards(square)):
            added = risks(before, square) if risks else 0
            found += [(run | added, way.diagonals + bool(corners), way) for run, way in reached[before].items()]
    ways: dict[int, Way] = {}
    for run, diagonals, way in sorted(found, key=lambda each: (each[0].bit_count(), each[1])):
        if len(ways) < MOST_WAYS and all(kept & ~run for kept in ways):
            ways[run] = Way(diagonals, (*way.squares, square))
    return ways


def _rings(grid: Grid, start: Square, barred: Collection[Square]) -> Iterator[int]:
    """The start, then the squares one step away, then two."""
    floor, ring = _floor(grid), _bits([start])
    left = floor & ~_bits(barred)
    while ring:
        yield ring
        left &= ~ring
        ring = _spread(ring, floor) & left


def _spread(squares: int, floor: int) -> int:
    """Where one step leads. A diagonal one must be open by way of both squares beside it."""
    left, right, up, down = (floor & moved for moved in (squares >> 1, squares << 1, squares >> ROW, squares << ROW))
    upwards = (left >> ROW) & (up >> 1) | (right >> ROW) & (up << 1)
    downwards = (left << ROW) & (down >> 1) | (right << ROW) & (down << 1)
    return left | right | up | down | upwards | downwards


@lru_cache(maxsize=16)
def _floor(grid: Grid) -> int:
    return sum(((1 << grid.width) - 1) << (row * ROW) for row in range(grid.height)) & ~_bits(grid.walls)


def _bits(squares: Iterable[Square]) -> int:
    return sum(1 << (square.row * ROW + square.column) for square in set(squares))


def _squares(bits: int) -> Iterator[Square]:
    while bits:
        place = bits.bit_length() - 1
        bits ^= 1 << place
        yield Square(place % ROW, place // ROW)
