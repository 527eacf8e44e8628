from collections import deque
from fractions import Fraction
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import paths
from rules.errors import BadInput
from rules.grid import Grid, Square, line
from rules.rogues.positions import Ground, Threat

S = Square.named


@st.composite
def fields(draw, side=7):
    """A grid, two of its open squares, and a few more for creatures."""
    width, height = draw(st.integers(2, side)), draw(st.integers(2, side))
    squares = draw(st.permutations(Grid(width, height).squares))
    (start, goal, *rest), walls = squares, draw(st.integers(0, width * height // 3))
    return Grid(width, height, frozenset(rest[:walls])), start, goal, rest[walls : walls + draw(st.integers(0, 4))]


def neighbours(grid, here, barred):
    for right, down in product((-1, 0, 1), repeat=2):
        there = Square(here.column + right, here.row + down)
        passed = {there, Square(there.column, here.row), Square(here.column, there.row)}
        if there != here and there in grid and there not in barred and not passed & grid.walls:
            yield there


def plain_search(grid, start, barred):
    steps, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        for there in neighbours(grid, here, barred):
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def every_shortest_path(grid, here, barred, to_goal):
    if not to_goal[here]:
        yield ()
    for there in neighbours(grid, here, barred):
        if to_goal.get(there) == to_goal[here] - 1:
            yield from ((there, *rest) for rest in every_shortest_path(grid, there, barred, to_goal))


@given(fields(), st.integers(0, 12))
def test_reach_agrees_with_a_plain_search(field, most):
    grid, start, _goal, barred = field
    expected = {square: steps for square, steps in plain_search(grid, start, barred).items() if steps <= most}
    assert paths.within(grid, start, most, barred) == expected


@given(fields(), st.sampled_from([None, 10, 15]))
def test_a_path_is_a_shortest_one_and_provokes_least(field, zone):
    grid, start, goal, enemies = field
    threats = [Threat(pk, square, each) for pk, square in enumerate(enemies) for each in dict.fromkeys([None, zone])]
    ground = Ground(grid, dict.fromkeys(enemies, "Орк"), enemies, threats)
    path, to_goal = ground.path(start, goal), plain_search(grid, goal, enemies)
    if start not in to_goal:
        assert path is None
        return
    rivals = list(every_shortest_path(grid, start, enemies, to_goal))
    assert path in rivals
    ground.require_passable(start, path)
    assert len(ground.provoked(start, path)) == min(len(ground.provoked(start, rival)) for rival in rivals)


@given(fields(side=12))
def test_lines_of_fire_are_symmetric(field):
    grid, one, other, creatures = field
    assert grid.has_line(one, other) == grid.has_line(other, one)
    assert grid.has_line(one, other, creatures) == grid.has_line(other, one, creatures)


@given(st.integers(-8, 8), st.integers(-8, 8))
def test_a_line_enters_the_squares_that_its_points_lie_in(right, down):
    parts = 4 * (abs(right) or 1) * (abs(down) or 1)
    points = (Fraction(2 * part + 1, 2 * parts) for part in range(parts))
    entered = {Square(round(right * along), round(down * along)) for along in points}
    assert {Square(0, 0), *line(Square(0, 0), Square(right, down))} == entered


def test_a_line_grazes_a_corner_but_does_not_slip_between_two_walls():
    assert Grid(3, 3, frozenset({S("B1")})).has_line(S("A1"), S("C3"))
    assert not Grid(3, 3, frozenset({S("B1"), S("A2")})).has_line(S("A1"), S("C3"))


def test_no_step_wraps_round_the_widest_map():
    assert set(paths.within(Grid(60, 60), S("BH1"), 1)) == {S("BH1"), S("BG1"), S("BG2"), S("BH2")}


def test_a_path_in_the_open_does_not_zigzag():
    path = paths.shortest(Grid(9, 9), S("A5"), S("H5"))
    assert not any(here.corners_towards(there) for here, there in pairwise([S("A5"), *path]))


@pytest.mark.parametrize(
    ("typed", "name"), [("a1", "A1"), (" в2 ", "B2"), ("Z 9", "Z9"), ("аА10", "AA10"), ("х3", "X3")]
)
def test_a_square_is_read_as_people_type_it(typed, name):
    assert str(S(typed)) == name


@pytest.mark.parametrize("typed", ["", "2B", "Б2", "B", "B-2", "B2.5"])
def test_what_is_no_square_is_refused(typed):
    with pytest.raises(BadInput):
        S(typed)
