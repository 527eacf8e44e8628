"""What the actions on a map share."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign.models import Member
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions.base import SheetAction
from sheets.battlemap.board import Board
from sheets.battlemap.fields import SquaresField
from sheets.encounters.fields import PreparedField
from sheets.models import Encounter
from sheets.party import C


class MapAction(SheetAction[C]):
    def __init__(self, member: Member, data: Mapping[str, Any]) -> None:
        super().__init__(member, data)
        # A map has more squares than other lists may have values, so each list of them goes on as one text.
        for name, field in self.fields.items():
            if isinstance(field, SquaresField) and self.data.get(name):
                self.data = {**self.data, name: [field.prepare_value(self.data[name])]}

    def clean_secret(self) -> bool:
        if self.cleaned_data["secret"]:
            raise ValidationError(_("Everybody sees the map, so this can't be done in secret."))
        return False

    def omitted(self) -> Collection[str]:
        return {"reason"}

    def find_board(self) -> Board[C] | None:
        return self.party.board

    @property
    def board(self) -> Board[C]:
        if (board := self.find_board()) is None:
            raise Refusal(gettext_noop("There is no map here yet."))
        return board


class Arrange(MapAction[C]):
    """The GM's work on the map at the table, or on that of an encounter which has yet to start."""

    gm_only = True
    settled: ClassVar[tuple[str, ...]] = ("encounter",)

    encounter = PreparedField("encounters", required=False, label=_("Encounter"))

    @property
    def prepared_for(self) -> Encounter | None:
        """None for the map at the table."""
        encounter: Encounter | None = self.cleaned_data.get("encounter")
        if encounter and not encounter.is_waiting:
            raise Refusal(gettext_noop("This encounter has been started already."))
        return encounter

    def subtitle(self) -> str:
        return " · ".join(filter(None, [super().subtitle(), str(self.cleaned_data.get("encounter") or "")]))

    def omitted(self) -> Collection[str]:
        return {*super().omitted(), *(() if self.cleaned_data.get("encounter") else ["encounter"])}

    def find_board(self) -> Board[C] | None:
        return self.party.board_of(self.prepared_for)

    def log(self, turn: Turn, kind: str, **happened: Any) -> None:
        turn.log(kind, **happened)
        if encounter := self.prepared_for:
            turn.keep_from_players()
            turn.note(encounter=encounter)
