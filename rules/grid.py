"""Squares and their names, walls, and straight lines."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple, Self

from rules.errors import BadInput, Refusal
from rules.errors import gettext_noop as _

MOST_SQUARES_A_SIDE = 60
LOOKALIKES = str.maketrans("АВСЕНКМОРТХ", "ABCEHKMOPTX")
NAME = re.compile(r"\s*([A-Z]{1,3})\s*([0-9]{1,4})\s*")
QUOTED_LETTERS = 20


def column_name(column: int) -> str:
    """A for 0, and AA after Z."""
    before, last = divmod(column, len(ascii_uppercase))
    return (column_name(before - 1) if before else "") + ascii_uppercase[last]


class Square(NamedTuple):
    """Counted from 0 at the top left, which is A1."""

    column: int
    row: int

    @classmethod
    def named(cls, name: str) -> Self:
        if not (match := NAME.fullmatch(name.upper().translate(LOOKALIKES))):
            message = _("“%(text)s” is not a square. Give the column's letter and the row's number, such as B2.")
            raise BadInput(message, text=name[:QUOTED_LETTERS])
        column = 0
        for letter in match[1]:
            column = column * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
        return cls(column - 1, int(match[2]) - 1)

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    def steps_to(self, other: "Square") -> int:
        """As the crow flies. A diagonal step counts as one."""
        return max(abs(self.column - other.column), abs(self.row - other.row))

    def is_next_to(self, other: "Square") -> bool:
        return self.steps_to(other) <= 1

    def corners_towards(self, other: "Square") -> tuple["Square", ...]:
        """The two squares that a diagonal step passes between, and none for a straight step."""
        if self.column == other.column or self.row == other.row:
            return ()
        return Square(other.column, self.row), Square(self.column, other.row)


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    walls: frozenset[Square] = frozenset()

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.column < self.width and 0 <= square.row < self.height

    @property
    def squares(self) -> list[Square]:
        return [Square(column, row) for row in range(self.height) for column in range(self.width)]

    def require_inside(self, square: Square) -> None:
        if square not in self:
            last = Square(self.width - 1, self.height - 1)
            raise Refusal(_("%(square)s is off the map, which ends at %(last)s."), square=str(square), last=str(last))

    def has_line(self, start: Square, end: Square, creatures: Collection[Square] = ()) -> bool:
        """Whether the line between two centres is clear. It may graze a corner, but not slip between two walls."""
        here = start
        for square in line(start, end):
            if square != end and (square in self.walls or square in creatures):
                return False
            if (corners := here.corners_towards(square)) and self.walls.issuperset(corners):
                return False
            here = square
        return True


def line(start: Square, end: Square) -> Iterator[Square]:
    """The squares that the line between two centres enters, in order."""
    columns, rows = abs(end.column - start.column), abs(end.row - start.row)
    right, down = (1 if end.column > start.column else -1), (1 if end.row > start.row else -1)
    across = along = 0
    while (across, along) != (columns, rows):
        # Which of the next two borders the line meets first; at a corner, both.
        lead = (2 * across + 1) * rows - (2 * along + 1) * columns
        across, along = across + (lead <= 0), along + (lead >= 0)
        yield Square(start.column + right * across, start.row + down * along)
