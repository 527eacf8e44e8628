"""Making a character, typed in or sent whole with its lists."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.actions.editing import RowAction, filled, new_row_fields
from campaign.errors import FORBIDDEN, Rejected
from campaign.fields import JsonField
from campaign.models import Topic
from campaign.turn import Turn
from sheets.actions.base import SheetAction, add_entries, keep_if_veiled
from sheets.fields import CharacterField
from sheets.library import shelves
from sheets.models import Character, Entry, Role
from sheets.models.character import PREPARED
from sheets.party import C

if TYPE_CHECKING:
    from campaign.play import Played


def master_field() -> CharacterField:
    return CharacterField(own=True, required=False, where=lambda each: each.is_hero, label=_("Master"))


def role_field(model: type[Character]) -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Role"), choices=[(role.value, role.label) for role in model.roles], initial="pc")


def require_seat(turn: Turn, character: Character) -> None:
    """Refuse a character that the campaign, or its master, has no room for."""
    if character.is_in_library:
        shelves.require_room(type(character), turn.campaign, coming=1)
    elif character.role in PREPARED:
        character.require_waiting_room(turn.campaign, coming=1)
    else:
        character.require_seats(turn.campaign, coming=1)
    with turn.limit():
        character.require_may_follow()


def create_whole(turn: Turn, character: Character, entries: Iterable[Entry]) -> None:
    turn.create(character)
    character.loaded_lists.update({name: [] for name in character.lists})
    add_entries(turn, [(character, entry) for entry in entries])


def admit(turn: Turn, character: C, entries: Iterable[Entry] = ()) -> C:
    """Bring a new character to the table with its lists. Every way of making one ends here, but summoning."""
    character.campaign, character.owner_id = turn.campaign, turn.member.user_id
    require_seat(turn, character)
    create_whole(turn, character, entries)
    keep_if_veiled(turn, character)
    if character.master:
        # Named in the event, the master's own creation can't be undone from under a follower.
        turn.note(master=character.master)
    return character


class Entries(list[Entry]):
    """A list that has passed its checks."""


class ListField(JsonField):
    """One of a new character's lists, as JSON. Cleans to unsaved entries."""

    def __init__(self, model: type[Entry]) -> None:
        super().__init__(required=False, label=model.list_name())
        self.model = model

    def clean(self, value: Any) -> list[Entry]:
        if isinstance(value, Entries):
            return value
        given = super().clean(value) or []
        if not isinstance(given, list) or not all(isinstance(values, dict) for values in given):
            raise ValidationError(_("Expected a list of objects."), code="invalid")
        if len(given) > limits.ENTRIES:
            raise ValidationError(_("The limit of entries on one sheet is %(limit)s.") % {"limit": limits.ENTRIES})
        entries, fields = Entries(), new_row_fields(self.model) if given else {}
        for place, values in enumerate(given, 1):
            try:
                entries.append(self._entry(fields, values))
            except ValidationError as error:
                message = _("Entry %(place)s. %(problem)s") % {"place": place, "problem": error.messages[0]}
                raise ValidationError(message, code="invalid") from error
        return entries

    def _entry(self, fields: dict[str, forms.Field], values: dict[str, Any]) -> Entry:
        for name, value in values.items():
            if name not in fields or isinstance(value, list | dict):
                raise ValidationError(_("It can't have this value for %(field)s.") % {"field": name[: limits.NAME]})
        form = forms.Form({name: field.initial for name, field in fields.items()} | values)
        form.fields = fields
        if not form.is_valid():
            raise ValidationError(Rejected.by_form(form).message)
        return filled(self.model(), form.cleaned_data)


class NewCharacter(SheetAction[C]):
    """What all ways of making one character share: who may make which, and going to its sheet afterwards."""

    topic = Topic.SHEETS
    button = _("Create")
    settled: ClassVar[tuple[str, ...]] = ("role", "master")

    def set_up(self) -> None:
        self.fields |= {"role": role_field(self.party.model), "master": master_field()}

    def clean(self) -> None:
        role, master = self.cleaned_data.get("role"), self.cleaned_data.get("master")
        if not self.member.is_gm and not self.errors and role != Role.PC and (role == Role.FOE or not master):
            message = _("A player makes only their own heroes, and followers for them.")
            self.add_error("role", ValidationError(message, code=FORBIDDEN))

    def omitted(self) -> set[str]:
        return set() if self.cleaned_data.get("role") in (Role.HENCHMAN, Role.PROPERTY) else {"master"}

    @classmethod
    def next_url(cls, played: Played) -> str:
        return f"{played.member.campaign.url}characters/{played.actor_id}/"


class Create(NewCharacter[C], RowAction):
    title = _("A new character")
    # The columns that the dialog asks for. The API takes them all.
    asked: ClassVar[tuple[str, ...]] = ("name",)
    made: C

    def set_up(self) -> None:
        model = self.party.model
        self.add_columns({**new_row_fields(model), "role": role_field(model), "master": master_field()})
        self.fields |= {name: ListField(model.list_model(name)) for name in model.lists}

    def read_ahead(self) -> dict[str, Any]:
        return self.values_of(self.party.model.lists)

    def clean(self) -> None:
        super().clean()
        self.made = self.party.model(campaign=self.campaign)
        self.refuse_gm_fields(self.made, {name: value for name, value in self.values.items() if value})
        if not self.errors:
            try:
                filled(self.made, self.values)
            except ValidationError as error:
                self.add_row_errors(error)

    def gm_fields(self, row: object) -> tuple[str, ...]:
        # A character brought from elsewhere has its own level; the log shows the GM every number.
        return ("hidden", "gm_notes")

    def omitted(self) -> set[str]:
        unasked = {*self.columns, *self.party.model.lists} - {*self.asked, "role", "master"}
        return super().omitted() | unasked

    def perform(self, turn: Turn) -> None:
        entries = [entry for name in self.made.lists for entry in self.cleaned_data[name]]
        admit(turn, self.made, entries)
        turn.log("create", actor=self.made, role=self.made.role)
