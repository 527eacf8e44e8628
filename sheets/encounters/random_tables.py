"""The GM's random tables: written, changed and rolled."""

from typing import Any, ClassVar

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaign.models import Topic
from campaign.turn import Turn
from sheets.encounters.base import AddPrepared, EditPrepared, Preparation, RemovePrepared
from sheets.encounters.fields import PreparedField
from sheets.models import RandomTable
from sheets.party import C

TEXT_ROWS = 8


def in_brief(table: RandomTable) -> str:
    read = table.read()
    sentence = ngettext("%(formula)s, %(count)s result", "%(formula)s, %(count)s results", len(read.results))
    return sentence % {"formula": read.formula, "count": len(read.results)}


class TableAction(Preparation[C]):
    model = RandomTable
    noun = "table"
    settled: ClassVar[tuple[str, ...]] = ("table",)

    table = PreparedField("random_tables", label=_("Random table"))


class AddTable(AddPrepared[C]):
    title = _("A new random table")
    model = RandomTable
    noun = "table"

    def set_up(self) -> None:
        super().set_up()
        self.fields["text"].widget.attrs["rows"] = TEXT_ROWS

    def preview(self) -> str:
        return in_brief(self.made)


class EditTable(TableAction[C], EditPrepared[C]):
    title = _("Change the random table")

    def set_up(self) -> None:
        super().set_up()
        self.fields["text"].widget.attrs["rows"] = TEXT_ROWS

    def preview(self) -> str:
        return in_brief(self.edited(self.row))


class RemoveTable(TableAction[C], RemovePrepared[C]):
    title = _("Delete this random table?")


class RollTable(TableAction[C]):
    title = _("Roll on a table")
    topic = Topic.ROLLS
    rolls = True
    settled = ()
    more = ("reason",)
    choose = "table"

    def hint(self, choice: Any) -> str:
        return in_brief(choice)

    def perform(self, turn: Turn) -> None:
        roll, result = self.row.read().roll(turn.dice)
        turn.log("roll_table", table=self.row, thrown=roll.dice, total=roll.total, result=result)
