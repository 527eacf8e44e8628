"""Laying a map out: its size, its picture and its walls."""

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField, NumberField
from campaign.secrecy import gm_only
from campaign.turn import Turn
from rules.errors import OverLimit, gettext_noop
from rules.grid import MOST_SQUARES_A_SIDE, Grid
from sheets import pictures
from sheets.actions.pictures import TakesPicture
from sheets.battlemap.base import Arrange
from sheets.battlemap.board import Board
from sheets.battlemap.fields import SquaresField
from sheets.models import Battlemap
from sheets.models.battlemap import written
from sheets.party import C

USUAL_WIDTH = 12


class Reshape(Arrange[C]):
    def reshape(self, turn: Turn, board: Board[C], grid: Grid) -> list[C]:
        """Takes off those who lose their ground, once the GM insists, and returns them."""
        new_walls = grid.walls - board.grid.walls
        pushed = [token.creature for token in board.all_tokens if token.at not in grid or token.at in new_walls]
        # Not `turn.limit`, whose mark on the entry would tell of a hidden creature.
        if pushed and not self.cleaned_data["force"]:
            names = ", ".join(each.name for each in pushed)
            raise OverLimit(gettext_noop("This would push off the map: %(names)s."), names=names)
        for character in pushed:
            board.put(turn, character, None)
        # Those who have left the table might come back to a square that is gone.
        for token in board.rows.values():
            if token.square and (token.at not in grid or token.at in new_walls):
                turn.change(token, square="")
        turn.change(board.battlemap, width=grid.width, height=grid.height, walls=written(grid.walls))
        turn.note(pushed=[gm_only(each.name) if each.hidden else each.name for each in pushed])
        return pushed


class SetMap(TakesPicture, Reshape[C]):
    title = _("The map")
    about = _("Give a size, or a picture and how many squares wide it is.")
    button = _("Save")
    picture_side = 2_400
    field_order = ["width", "height", "picture", "remove_picture"]

    width = NumberField(label=_("Squares across"), min_value=1, max_value=MOST_SQUARES_A_SIDE)
    height = NumberField(
        label=_("Squares down"),
        min_value=1,
        max_value=MOST_SQUARES_A_SIDE,
        required=False,
        help_text=_("Left empty, it follows the picture's shape. With no picture, the map is square."),
    )
    walls = SquaresField(label=_("Walls"), required=False)
    remove_picture = FlagField(label=_("Remove the picture"))

    @property
    def present(self) -> Battlemap | None:
        encounter = self.cleaned_data.get("encounter")
        board = None if encounter and not encounter.is_waiting else self.party.board_of(encounter)
        return board.battlemap if board else None

    def suggestions(self) -> dict[str, Any]:
        if not (present := self.present):
            return {"width": USUAL_WIDTH}
        # A height that followed from the picture goes on following it.
        if present.picture and present.height == round(present.picture_rows):
            return {"width": present.width}
        return {"width": present.width, "height": present.height}

    def omitted(self) -> Collection[str]:
        has_picture = self.present and self.present.picture
        return {*super().omitted(), "walls", *(() if has_picture else ["remove_picture"])}

    def clean(self) -> None:
        values = self.cleaned_data
        if self.errors or values["height"]:
            return
        if values["picture"]:
            across, down = pictures.size_of(values["picture"])
        elif self.present and self.present.picture and not values["remove_picture"]:
            across, down = self.present.picture_width, self.present.picture_height
        else:
            across = down = 1
        values["height"] = rows = max(1, round(values["width"] * down / across))
        if rows > MOST_SQUARES_A_SIDE:
            message = _("At this width the picture is %(rows)s squares high, and the limit is %(limit)s.")
            self.add_error("width", message % {"rows": rows, "limit": MOST_SQUARES_A_SIDE})

    def perform(self, turn: Turn) -> None:
        values, board = self.cleaned_data, self.find_board()
        bare = Grid(values["width"], values["height"])
        for wall in values["walls"]:
            bare.require_inside(wall)
        keeps_walls = board and self.data.get("walls") is None
        walls = [wall for wall in board.grid.walls if wall in bare] if board and keeps_walls else values["walls"]
        if board:
            self.reshape(turn, board, Grid(bare.width, bare.height, frozenset(walls)))
            turn.change(board.battlemap, **self._background())
        else:
            place = {"campaign": self.campaign, "encounter": self.prepared_for, "on_table": not self.prepared_for}
            size = {"width": bare.width, "height": bare.height}
            turn.create(Battlemap(**place, **size, walls=written(set(walls)), **self._background()))
        self.log(turn, "set_map", width=bare.width, height=bare.height)

    def _background(self) -> dict[str, Any]:
        if picture := self.cleaned_data["picture"]:
            width, height = pictures.size_of(picture)
            return {"picture": self.keep_picture(), "picture_width": width, "picture_height": height}
        return {"picture": ""} if self.cleaned_data["remove_picture"] else {}


class PaintWalls(Reshape[C]):
    title = _("Walls")
    button = _("Save")

    squares = SquaresField(label=_("Squares"))
    erase = FlagField(label=_("Erase the walls there"))

    def perform(self, turn: Turn) -> None:
        board, squares, erase = self.board, set(self.cleaned_data["squares"]), self.cleaned_data["erase"]
        grid = board.grid
        for square in sorted(squares):
            grid.require_inside(square)
        walls = grid.walls - squares if erase else grid.walls | squares
        pushed = self.reshape(turn, board, Grid(grid.width, grid.height, walls))
        # An entry for each stroke would bury the players' log, so they get one only when a token leaves their map.
        if all(each.hidden for each in pushed):
            turn.keep_from_players()
        self.log(turn, "paint_walls", count=len(walls ^ grid.walls), erase=erase)


class RemoveMap(Arrange[C]):
    title = _("Put the map away?")
    about = _("Its walls and tokens go with it. An undo brings them back.")
    button = _("Put the map away")

    def perform(self, turn: Turn) -> None:
        turn.remove(self.board.battlemap)
        self.log(turn, "remove_map")
