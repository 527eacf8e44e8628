"""Putting tokens on a map, and moving them."""

from collections.abc import Collection

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.grid import Square
from sheets.actions.base import CharacterAction
from sheets.battlemap import board as boards
from sheets.battlemap.arrivals import gather
from sheets.battlemap.base import Arrange, MapAction
from sheets.battlemap.fields import SquareField, SquaresField
from sheets.fields import CharacterField
from sheets.models import Encounter, Role, Side
from sheets.party import C


class Place(Arrange[C]):
    title = _("Place the token")
    button = _("Place")
    settled = ("actor", "encounter")

    actor = CharacterField(also=[Role.WAITING], label=_("Character"))
    square = SquareField(
        label=_("Square"), required=False, help_text=_("Leave it empty to take the token off the map.")
    )

    @property
    def prepared_for(self) -> Encounter | None:
        """A foe that waits needs no word of its encounter."""
        actor = self.holder
        if self.cleaned_data.get("encounter") or not actor or actor.role != Role.WAITING:
            return super().prepared_for
        return self.campaign.encounters.filter(foes__character=actor.pk, foes__archived=False).first()

    def clean_square(self) -> Square | None:
        if "square" not in self.given:
            raise forms.ValidationError(self.fields["square"].error_messages["required"], code="required")
        square: Square | None = self.cleaned_data["square"]
        return square

    def perform(self, turn: Turn) -> None:
        board, actor, square = self.board, self.cleaned_data["actor"], self.cleaned_data["square"]
        if actor not in board.characters:
            raise Refusal(gettext_noop("%(name)s has no part in this encounter."), name=actor.name)
        if square:
            with turn.limit():
                board.require_free(square, actor)
        elif board.square_of(actor) is None:
            raise Refusal(gettext_noop("%(name)s is not on the map."), name=actor.name)
        board.put(turn, actor, square)
        self.log(turn, "place", target=actor, square=str(square or ""))


class DropSide(Arrange[C]):
    title = _("Place a whole side")
    about = _("All of its living who are not on the map yet take the nearest free squares.")
    button = _("Place")
    settled = ("side", "encounter")

    side = forms.ChoiceField(label=_("Whom"), choices=Side.choices)
    square = SquareField(
        label=_("Around which square"),
        required=False,
        help_text=_("Otherwise the party starts at the left edge, and the foes at the right."),
    )

    def perform(self, turn: Turn) -> None:
        board, are_foes = self.board, self.cleaned_data["side"] == Side.FOES
        side = (each for each in board.unplaced if (each.is_foe or each.role == Role.WAITING) == are_foes)
        if not (coming := [each for each in side if not each.is_dead]):
            raise Refusal(gettext_noop("Nobody of this side is left to place."))
        grid = board.grid
        centre = self.cleaned_data["square"] or Square(grid.width - 1 if are_foes else 0, grid.height // 2)
        grid.require_inside(centre)
        if left_out := gather(turn, board, coming, centre):
            names = ", ".join(each.name for each in left_out)
            raise Refusal(gettext_noop("The map has no free square for: %(names)s."), names=names)
        self.log(turn, "drop_side", placed=[{"name": each, "square": str(board.square_of(each))} for each in coming])


class Move(MapAction[C], CharacterAction[C]):
    """A game whose moves can cost an action adds `pay`."""

    title = _("Move on the map")
    button = _("Go there")
    topic = Topic.COMBAT

    to = SquareField(label=_("To which square"), required=False)
    path = SquaresField(label=_("By which squares"), required=False)

    def omitted(self) -> Collection[str]:
        return {*super().omitted(), *(() if self.cleaned_data.get("path") else ["path"])}

    def clean(self) -> None:
        if self.errors:
            return
        to, path = self.cleaned_data["to"], self.cleaned_data["path"]
        if not (to or path):
            self.add_error("to", _("Name a square, such as B2."))
        elif to and path and to != path[-1]:
            self.add_error("path", _("The path must end on the square that the move is to."))

    def planned(self) -> boards.Move:
        path = self.cleaned_data["path"]
        return self.board.plan(self.character, None if path else self.cleaned_data["to"], path)

    def preview(self) -> str:
        move = self.planned()
        move.require_allowed()
        parts = [f"{move.start} → {move.end}"]
        if move.feet is not None:
            parts.append(gettext("%(feet)s ft") % {"feet": move.feet})
        if move.costs_action:
            parts.append(gettext("takes the action"))
        if move.provokes:
            parts.append(gettext("provokes: %(names)s") % {"names": ", ".join(map(str, move.provokes))})
        return ", ".join(parts)

    def perform(self, turn: Turn) -> None:
        move = self.planned()
        with turn.limit():
            move.require_allowed()
        self.board.make(turn, self.character, move)
        squares = {"start": str(move.start), "end": str(move.end)}
        turn.log("move", actor=self.character, **squares, feet=move.feet, provokes=move.provokes)
        if move.costs_action:
            turn.note(costs_action=True)
            self.pay(turn)

    def pay(self, turn: Turn) -> None:
        raise NotImplementedError
