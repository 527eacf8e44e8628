"""Named formulas that a sheet keeps as buttons."""

from django.utils.translation import gettext_lazy as _

from campaign.actions.base import Action
from campaign.models import Topic
from campaign.turn import Turn
from rules.notation import parse
from sheets.actions.entries import AddEntry, EditEntry, EntryAction, RemoveEntry
from sheets.actions.rolls import roll_formula
from sheets.fields import CharacterField
from sheets.party import C


class AddRoll(AddEntry[C]):
    noun = "roll"
    title = _("Save a roll")
    about = _("It becomes a button on the sheet that rolls at one tap.")
    button = _("Save")


class EditRoll(EditEntry[C]):
    noun = "roll"
    title = _("Change the saved roll")


class RemoveRoll(RemoveEntry[C]):
    noun = "roll"


class UseRoll(EntryAction[C]):
    noun = "roll"
    title = _("Roll dice")
    button = _("Roll")
    topic = Topic.ROLLS
    rolls = True

    actor = CharacterField(own=True, label=_("Character"))

    def perform(self, turn: Turn) -> None:
        roll_formula(turn, parse(self.entry.formula), self.character)
        turn.note(name=self.character.veil(self.entry.name))


ACTIONS: dict[str, type[Action]] = {
    "add_roll": AddRoll,
    "edit_roll": EditRoll,
    "remove_roll": RemoveRoll,
    "use_roll": UseRoll,
}
