"""All that a picture of the map shows. One is stored until it is drawn, so later releases must read this form."""

from __future__ import annotations

import hashlib
import json
import zlib
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from sheets.battlemap.board import Board


class Figure(NamedTuple):
    """A token. Columns and rows count from 0."""

    column: int
    row: int
    name: str
    monogram: str
    portrait: str
    is_foe: bool
    status: str


class Snapshot(NamedTuple):
    width: int
    height: int
    # A line a row, with "#" for a wall.
    floor: list[str]
    background: str
    figures: list[Figure]

    @classmethod
    def of(cls, board: Board[Any]) -> Snapshot:
        """As players see it, whoever asks. The order of its figures tells nothing of hidden ones."""
        grid, figures = board.grid, []
        for token in sorted(board.public_tokens, key=lambda token: token.character):
            who = token.creature
            figures.append(Figure(*token.at, who.name, who.monogram, who.portrait, who.is_foe, who.status))
        floor = [
            "".join("#" if (column, row) in grid.walls else "." for column in range(grid.width))
            for row in range(grid.height)
        ]
        return cls(grid.width, grid.height, floor, board.battlemap.picture, figures)

    @property
    def digest(self) -> str:
        return hashlib.blake2b(self.as_text(), digest_size=16).hexdigest()

    @property
    def pictures(self) -> set[str]:
        """The digests of the campaign's pictures that it shows."""
        return {self.background, *(figure.portrait for figure in self.figures)} - {""}

    @property
    def walls(self) -> set[tuple[int, int]]:
        return {(column, row) for row, line in enumerate(self.floor) for column, sign in enumerate(line) if sign == "#"}

    def as_text(self) -> bytes:
        return json.dumps(self, ensure_ascii=False, separators=(",", ":")).encode()

    def packed(self) -> bytes:
        return zlib.compress(self.as_text())

    @classmethod
    def unpacked(cls, packed: bytes) -> Snapshot:
        width, height, floor, background, figures = json.loads(zlib.decompress(packed))
        return cls(width, height, floor, background, [Figure(*figure) for figure in figures])
