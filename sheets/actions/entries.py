"""Adding, changing and removing the lines of any list. A subclass names the list by its `noun`."""

from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaign.actions.editing import EditRow, RowAction, filled, new_row_fields, row_fields
from campaign.models import Topic
from campaign.turn import Turn
from sheets.actions.base import CharacterAction, add_entry, keep_if_veiled
from sheets.fields import CharacterField, EntryField
from sheets.library.shelves import open_shelf
from sheets.models import Entry, Role
from sheets.models.character import PREPARED
from sheets.party import C

WITH_LISTS = (Role.STASH, Role.BESTIARY, Role.SHELF, *PREPARED)


class NewHolderField(CharacterField):
    """Who gets a new entry. From a GM, the word `library` stands for a shelf there that has room."""

    action: "ListAction[Any]"

    def to_python(self, value: Any) -> Any:
        party, list_name = self.action.party, self.action.model.list_name()
        is_kept = any(section.list_name == list_name for section in party.sections.values())
        if value == "library" and party.member.is_gm and is_kept:
            return open_shelf(party.model, party.campaign, list_name)
        holder = super().to_python(value)
        if holder and holder.role == Role.SHELF and not is_kept:
            raise ValidationError(_("The library does not keep these."), code="invalid")
        return holder


class ListAction(CharacterAction[C]):
    noun: ClassVar[str]
    kind: ClassVar[str]
    topic: ClassVar[Topic] = Topic.SHEETS

    actor = CharacterField(own=True, also=WITH_LISTS, label=_("Character"))

    @property
    def model(self) -> type[Entry]:
        return self.party.model.list_model(f"{self.noun}s")

    def log(self, turn: Turn, entry: Entry) -> None:
        keep_if_veiled(turn, self.character)
        turn.log(self.kind, actor=self.character, name=entry)


class AddEntry(ListAction[C], RowAction):
    kind = "add_entry"
    button = _("Add")
    made: Any

    actor = NewHolderField(own=True, also=WITH_LISTS, label=_("Character"))

    def set_up(self) -> None:
        self.add_columns(new_row_fields(self.model))
        self.order_fields(self.field_order)

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.made = filled(self.model(character=self.character), self.values)
        except ValidationError as error:
            self.add_row_errors(error)

    def perform(self, turn: Turn) -> None:
        self.log(turn, add_entry(turn, self.character, self.made))


class EntryAction(ListAction[C]):
    """An action on one existing line, named in the field `noun`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "noun" in vars(cls) and "settled" not in vars(cls):
            cls.settled = ("actor", cls.noun)

    def set_up(self) -> None:
        self.fields[self.noun] = EntryField(f"{self.noun}s", label=capfirst(self.model._meta.verbose_name))

    @property
    def entry(self) -> Any:
        return self.cleaned_data.get(self.noun)


class EditEntry(EntryAction[C], EditRow):
    kind = "edit_entry"
    button = _("Save")

    def set_up(self) -> None:
        super().set_up()
        self.add_columns(row_fields(self.model))
        self.order_fields(self.field_order)

    @property
    def row(self) -> Any:
        return self.entry

    def perform(self, turn: Turn) -> None:
        was_timed = self.entry.is_timed
        self.save(turn, self.entry)
        if self.entry.is_timed and not was_timed:
            self.character.require_few_timed(self.member)
        self.log(turn, self.entry)


class RemoveEntry(EntryAction[C]):
    kind = "remove_entry"
    title = _("Remove this from the sheet?")
    button = _("Remove")

    def perform(self, turn: Turn) -> None:
        turn.remove(self.entry)
        self.log(turn, self.entry)
