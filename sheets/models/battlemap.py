"""A map and the tokens on it. No panel shows a token, so a move leaves every panel as it was drawn."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.columns import CharacterColumn, between
from campaign.errors import worded
from campaign.models import Campaign, Row
from rules.errors import Refusal
from rules.grid import MOST_SQUARES_A_SIDE, Grid, Square
from sheets.models.character import Character
from sheets.models.encounter import Encounter

LARGEST = Grid(MOST_SQUARES_A_SIDE, MOST_SQUARES_A_SIDE)
_square = lru_cache(maxsize=MOST_SQUARES_A_SIDE**2)(Square.named)


def written(squares: Iterable[Square]) -> str:
    return " ".join(map(str, sorted(squares)))


@lru_cache(maxsize=16)
def _grid(width: int, height: int, walls: str) -> Grid:
    return Grid(width, height, frozenset(map(_square, walls.split())))


def _require_within(grid: Grid, field: str, names: Iterable[str]) -> None:
    try:
        for name in names:
            grid.require_inside(Square.named(name))
    except Refusal as refusal:
        raise ValidationError({field: worded(refusal)}) from refusal


class Battlemap(Row):
    """The one that is `on_table`, or one that waits for its encounter and is the GM's alone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="battlemaps", editable=False, db_index=False)
    encounter = models.ForeignKey(Encounter, models.CASCADE, null=True, blank=True, related_name="+", editable=False)
    on_table = models.BooleanField(default=False, editable=False)
    width = models.IntegerField(validators=between(1, MOST_SQUARES_A_SIDE))
    height = models.IntegerField(validators=between(1, MOST_SQUARES_A_SIDE))
    # The names of squares, with spaces between them.
    walls = models.TextField(max_length=len("AA60 ") * MOST_SQUARES_A_SIDE**2, blank=True)
    # The digest of one of the campaign's `Portrait`s, and its size in pixels. It lies across the map's whole width.
    picture = models.CharField(max_length=32, blank=True, editable=False)
    picture_width = models.IntegerField(default=1, validators=between(1), editable=False)
    picture_height = models.IntegerField(default=1, validators=between(1), editable=False)
    archived = models.BooleanField(default=False, editable=False)

    portable_fields = (
        *("encounter", "on_table", "width", "height", "walls"),
        *("picture", "picture_width", "picture_height", "archived"),
    )

    class Meta:
        ordering = ("pk",)
        indexes = (models.Index(fields=["campaign", "on_table", "archived"], name="battlemap_on_table"),)

    def __str__(self) -> str:
        return f"{self.width} × {self.height}"

    def clean(self) -> None:
        if not (self.on_table or self.encounter_id):
            raise ValidationError({"encounter": _("A map is either on the table or in an encounter.")})
        _require_within(Grid(self.width, self.height), "walls", self.walls.split())

    @property
    def grid(self) -> Grid:
        return _grid(self.width, self.height, self.walls)

    @property
    def picture_rows(self) -> float:
        """How many squares high the picture is."""
        return self.width * self.picture_height / self.picture_width


class Token(Row):
    """Where a character stands. One that is taken off keeps its row, and so what it has moved this round."""

    battlemap = models.ForeignKey(Battlemap, models.CASCADE, related_name="tokens", editable=False)
    character = CharacterColumn(editable=False)
    square = models.CharField(max_length=4, blank=True)
    # How far it has gone in the round that the game counts as `moved_in`.
    moved = models.IntegerField(default=0, validators=between(0), editable=False)
    moved_in = models.IntegerField(default=0, validators=between(0), editable=False)
    archived = models.BooleanField(default=False, editable=False)

    portable_fields = ("battlemap", "character", "square", "moved", "moved_in", "archived")
    quiet_fields = ("archived",)
    is_in_region = True

    # The character itself, which a `Board` sets.
    creature: Any = None

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.character}: {self.square}"

    def clean(self) -> None:
        _require_within(LARGEST, "square", [self.square] if self.square else [])

    @property
    def at(self) -> Square:
        return _square(self.square)

    @property
    def subject(self) -> Character | None:
        creature: Character | None = self.creature
        return creature

    def shows_at_table(self, names: Collection[str]) -> bool:
        return False
