"""What the actions on encounters and on random tables share."""

from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign.actions.editing import EditRow, RowAction, filled, new_row_fields, row_fields
from campaign.models import Row, Topic
from campaign.turn import Turn
from sheets.actions.base import SheetAction
from sheets.encounters.limits import require_few_prepared
from sheets.party import C


class Preparation(SheetAction[C]):
    """An action on the prepared row that the field `noun` names."""

    topic: ClassVar[Topic] = Topic.SHEETS
    gm_only = True
    model: ClassVar[type[Row]]
    noun: ClassVar[str]

    @property
    def row(self) -> Any:
        return self.cleaned_data.get(self.noun)

    def subtitle(self) -> str:
        return str(self.row or "")

    def log(self, turn: Turn, kind: str, row: Row) -> None:
        turn.keep_from_players()
        turn.log(kind, **{self.noun: row})


class AddPrepared(Preparation[C], RowAction):
    button = _("Add")
    made: Any

    def set_up(self) -> None:
        self.add_columns(new_row_fields(self.model))

    def omitted(self) -> set[str]:
        return {"reason"}

    def clean(self) -> None:
        if self.errors:
            return
        try:
            model: Any = self.model
            self.made = filled(model(campaign=self.campaign), self.values)
        except ValidationError as error:
            self.add_row_errors(error)

    def perform(self, turn: Turn) -> None:
        self.log(turn, "prepare", turn.create(self.made))
        require_few_prepared(self.campaign)


class EditPrepared(Preparation[C], EditRow):
    button = _("Save")

    def set_up(self) -> None:
        self.add_columns(row_fields(self.model))

    def omitted(self) -> set[str]:
        return {"reason"}

    def never_shown(self) -> set[str]:
        return set()

    def perform(self, turn: Turn) -> None:
        self.save(turn, self.row)
        require_few_prepared(self.campaign)
        self.fold_if_text(turn, self.row)
        self.log(turn, "edit_prepared", self.row)


class RemovePrepared(Preparation[C]):
    button = _("Delete")

    def omitted(self) -> set[str]:
        return {"reason"}

    def perform(self, turn: Turn) -> None:
        turn.remove(self.row)
        self.log(turn, "remove_prepared", self.row)
