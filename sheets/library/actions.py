"""What the GM does with the library. Its items and spells are made and changed by a sheet's own actions."""

from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign.actions.base import Action
from campaign.errors import GONE
from campaign.fields import FlagField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions.base import SheetAction, add_entry, keep_if_veiled
from sheets.actions.creation import admit
from sheets.actions.foes import AddFoes, fresh_copy
from sheets.actions.stacks import pack
from sheets.fields import RowField, TargetField
from sheets.library import stock
from sheets.library.sections import Section
from sheets.models import Item, Role
from sheets.party import C


class AddLibraryFoe(AddFoes[C]):
    """A game mixes this into its own `AddFoes`."""

    title = _("A new foe for the library")

    def set_up(self) -> None:
        super().set_up()
        self.fields["name"].help_text = ""
        for name in ("hidden", "encounter"):
            self.fields.pop(name, None)

    def clean_name(self) -> tuple[str, int]:
        return self.cleaned_data["name"], 1

    def perform(self, turn: Turn) -> None:
        foe, entries = self.build()
        foe.name, foe.role = self.cleaned_data["name"][0], Role.BESTIARY
        turn.log("save_foe", foe=admit(turn, foe, entries))


class ShelvedField(RowField):
    action: "ShelvedAction"

    def offered(self) -> list[Any]:
        """The page of the library settles it."""
        return []

    def clean(self, value: Any) -> Any:
        """Without a section the fault is in `kind`, which says so itself."""
        return super().clean(value) if self.action.section else None

    def find(self, pk: int) -> Any:
        section = self.action.section
        if not section or not (entry := stock.rows(self.action.party, section).filter(pk=pk).first()):
            raise ValidationError(_("It is not in the library any more."), code=GONE)
        return entry


class ShelvedAction(SheetAction[Any]):
    """An action on an item, a spell or a power of the library."""

    gm_only = True
    topic = Topic.ITEMS
    settled: ClassVar[tuple[str, ...]] = ("kind", "entry")

    kind = forms.ChoiceField(label=_("Part of the library"))
    entry = ShelvedField(label=_("Entry of the library"))

    def set_up(self) -> None:
        choices = [(key, section.title) for key, section in self.party.sections.items() if section.list_name]
        self.fields["kind"].choices = choices  # type: ignore[attr-defined]

    @property
    def section(self) -> Section | None:
        return self.party.sections.get(self.cleaned_data.get("kind", ""))


class ReceiverField(TargetField):
    action: ShelvedAction

    def offered(self) -> list[Any]:
        is_item = isinstance(self.action.cleaned_data.get("entry"), Item)
        return [each for each in super().offered() if is_item or each.is_in_play]


class GiveFromLibrary(ShelvedAction):
    """The library keeps its own."""

    title = _("Give to whom?")
    choose = "target"

    target = ReceiverField(also=[Role.STASH], label=_("To whom"))

    def perform(self, turn: Turn) -> None:
        target, twin = self.cleaned_data["target"], fresh_copy(self.cleaned_data["entry"])
        keep_if_veiled(turn, target)
        if isinstance(twin, Item):
            turn.log("add_item", actor=target, name=pack(turn, target, twin))
        elif target.is_in_play:
            turn.event.topic = Topic.SHEETS
            turn.log("add_entry", actor=target, name=add_entry(turn, target, twin))
        else:
            raise Refusal(gettext_noop("The stash holds only things. Give this to a character."))


class ShareEntry(ShelvedAction):
    title = _("Offer this to the players?")

    on = FlagField(label=_("Offer to the players"), initial=True)

    def perform(self, turn: Turn) -> None:
        entry, is_on = self.cleaned_data["entry"], self.cleaned_data["on"]
        if is_on and not (self.section and self.section.is_shareable):
            raise Refusal(gettext_noop("Grimoires are found, never bought. Give this one to a character."))
        turn.change(entry, shared=is_on)
        turn.keep_from_players()
        turn.log("share_entry", name=entry, on=is_on)


ACTIONS: dict[str, type[Action]] = {"give_from_library": GiveFromLibrary, "share_entry": ShareEntry}
