from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar, cast

from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.actions.base import Action
from campaign.models import Member
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.fields import CharacterField, RowField
from sheets.library import shelves
from sheets.models import Character, Entry, Role
from sheets.party import C, Party

E = TypeVar("E", bound=Entry)


class SheetAction(Action, Generic[C]):
    """An action that names characters."""

    # Whether it is usually done to one's own side, whom its dialog then offers first.
    is_friendly: ClassVar[bool] = False

    def __init__(self, member: Member, data: Mapping[str, Any]) -> None:
        self.party = cast("Party[C]", member.campaign.game.party(member))
        super().__init__(member, data)
        for field in self.fields.values():
            if isinstance(field, RowField):
                field.attach(self)

    @property
    def holder(self) -> C | None:
        """Whose lists the action's `EntryField`s read."""
        return self.cleaned_data.get("actor")

    def subtitle(self) -> str:
        rows = (self.cleaned_data.get(name) for name in self.settled)
        return " · ".join(str(row) for row in rows if isinstance(row, Character | Entry))


class CharacterAction(SheetAction[C]):
    """Something done by, or on the sheet of, a character that the member runs."""

    actor = CharacterField(own=True, label=_("Character"))

    @property
    def character(self) -> C:
        """The actor."""
        return cast("C", self.cleaned_data["actor"])


def keep_if_veiled(turn: Turn, *characters: Character) -> None:
    """Making or editing a foe is the GM's business alone."""
    if any(character.is_veiled or character.hidden for character in characters):
        turn.keep_from_players()


def add_entry(turn: Turn, character: Character, entry: E) -> E:
    """Put a new entry, or one from another sheet, at the end of a character's list."""
    is_new = not entry.pk
    _append(turn, character, entry)
    if is_new and entry.is_timed:
        character.require_few_timed(turn.member)
    return entry


def add_entries(turn: Turn, new: Sequence[tuple[Character, Entry]]) -> None:
    """New entries for many sheets, with one look at each kind of list and one count of what is timed."""
    if not new:
        return
    characters = [character for character, _entry in new]
    for name in characters[0].lists:
        characters[0].load_list(name, characters)
    for character, entry in new:
        _append(turn, character, entry)
    if timed := [character for character, entry in new if entry.is_timed]:
        timed[-1].require_few_timed(turn.member)


def _append(turn: Turn, character: Character, entry: Entry) -> None:
    entries = character.entries(entry.list_name())
    # The GM's requests wait beside the sheet, so a full one can still be asked.
    lists = character.lists if entry.list_name() in character.lists else [entry.list_name()]
    if sum(len(character.entries(name)) for name in lists) >= limits.ENTRIES:
        raise Refusal(gettext_noop("The limit of entries on one sheet is %(limit)s."), limit=limits.ENTRIES)
    if character.role == Role.SHELF:
        shelves.require_room(type(character), turn.campaign, coming=1)
        if not character.pk:
            character.save()  # Outside the turn: like the stash, it is no undo's to take away.
    position = entries[-1].position + 1 if entries else 0
    if not entry.pk:
        entry.character, entry.position = character, position
        turn.create(entry)
    else:
        turn.change(entry, character=character, position=position)
    character.loaded_lists[entry.list_name()] = [*entries, entry]
