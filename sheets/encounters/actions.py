"""Preparing encounters, starting them and finishing them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.db.models import Max, QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.actions.base import Action
from campaign.fields import FlagField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions.foes import fresh_copy
from sheets.actions.pictures import TakesPicture
from sheets.actions.stacks import pack
from sheets.encounters import contents, playing, random_tables
from sheets.encounters.base import AddPrepared, EditPrepared, Preparation, RemovePrepared
from sheets.encounters.fields import KeptField, PreparedField
from sheets.encounters.picking import LibraryField, Picking
from sheets.library.shelves import shelved
from sheets.models import Encounter, Role
from sheets.party import C

if TYPE_CHECKING:
    from campaign.play import Played


class EncounterAction(Preparation[C]):
    model = Encounter
    noun = "encounter"
    settled: ClassVar[tuple[str, ...]] = ("encounter",)

    encounter = PreparedField("encounters", label=_("Encounter"))

    @property
    def chest(self) -> C:
        return contents.chest_of(self.party, self.row)


class AddEncounter(TakesPicture, AddPrepared[C]):
    title = _("A new encounter")
    model = Encounter
    noun = "encounter"

    def set_up(self) -> None:
        super().set_up()
        self.order_fields(["name", "text", "gm_notes", "picture"])

    def perform(self, turn: Turn) -> None:
        if not self.party.is_preparable:
            raise Refusal(gettext_noop("This game has no encounters."))
        self.party.model.require_waiting_room(self.campaign, coming=1)
        self.made.picture = self.keep_picture()
        chest = turn.create(self.party.model(campaign=self.campaign, role=Role.LOOT, name=self.made.name))
        turn.leave_unlisted(chest)
        last = self.campaign.encounters.aggregate(last=Max("position", default=0))["last"]
        self.made.chest, self.made.position = chest.pk, last + 1
        super().perform(turn)

    @classmethod
    def next_url(cls, played: Played) -> str:
        made = played.event.changes.get(model=Encounter._meta.label_lower)
        return reverse("encounter", args=[played.member.campaign_id, made.row])


class EditEncounter(EncounterAction[C], EditPrepared[C]):
    title = _("Change the encounter")

    def perform(self, turn: Turn) -> None:
        super().perform(turn)
        # The log calls what is done to the loot by the chest's name.
        turn.change(self.chest, name=self.row.name)
        turn.leave_unlisted(self.chest)


class IllustrateEncounter(TakesPicture, EncounterAction[C]):
    title = _("Picture")
    button = _("Save")

    remove = FlagField()

    def omitted(self) -> set[str]:
        return {"remove", "reason"}

    def clean(self) -> None:
        if not self.errors and not (self.cleaned_data["picture"] or self.cleaned_data["remove"]):
            self.add_error("picture", _("Choose a picture: no file came, or an empty one."))

    def perform(self, turn: Turn) -> None:
        turn.change(self.row, picture=self.keep_picture())
        self.log(turn, "illustrate_encounter", self.row)
        turn.note(removed=not self.row.picture)


class ShelvedItemField(LibraryField, KeptField):
    def kept(self) -> QuerySet[Any]:
        return shelved(self.action.party.model, self.action.campaign, "items")


class AddLoot(Picking[C], EncounterAction[C]):
    """A copy of one of the library's items. Other loot is added with `add_item` on the chest."""

    title = _("From the library")
    topic = Topic.ITEMS
    picked = "item"

    item = ShelvedItemField(label=_("Item"))

    def omitted(self) -> set[str]:
        return {"reason", *self.unless_picking("search")}

    def perform(self, turn: Turn) -> None:
        turn.keep_from_players()
        turn.log("add_item", actor=self.chest, name=pack(turn, self.chest, fresh_copy(self.cleaned_data["item"])))


class RemoveEncounter(EncounterAction[C], RemovePrepared[C]):
    title = _("Delete this encounter?")
    about = _("The foes and the loot that wait in it go too.")

    def perform(self, turn: Turn) -> None:
        for character in (self.chest, *contents.waiting_foes(self.party, self.row)):
            turn.remove(character)
            turn.leave_unlisted(character)
        super().perform(turn)

    @classmethod
    def next_url(cls, played: Played) -> str:
        return reverse("encounters", args=[played.member.campaign_id])


class MoveEncounter(EncounterAction[C]):
    """It changes places with its neighbour among those of the same stage."""

    topic = Topic.TEXT

    direction = forms.ChoiceField(label=_("Direction"), choices=[("up", _("Up")), ("down", _("Down"))])

    def perform(self, turn: Turn) -> None:
        moved = self.row
        alike = self.campaign.encounters.filter(archived=False, stage=moved.stage)
        if self.cleaned_data["direction"] == "up":
            other = alike.filter(position__lt=moved.position).last()
        else:
            other = alike.filter(position__gt=moved.position).first()
        if other is None:
            raise Refusal(gettext_noop("It can't go any further that way."))
        position = moved.position
        turn.change(moved, position=other.position)
        turn.change(other, position=position)
        self.log(turn, "move_encounter", moved)


class StartEncounter(EncounterAction[C]):
    title = _("Start this encounter?")
    button = _("Start")
    topic = Topic.NOTES

    def clean_secret(self) -> bool:
        if self.cleaned_data["secret"]:
            raise forms.ValidationError(_("An encounter is started for the whole table."))
        return False

    def perform(self, turn: Turn) -> None:
        playing.start(turn, self.party, self.row)


class FinishEncounter(EncounterAction[C]):
    title = _("Loot to the stash")
    topic = Topic.ITEMS

    def perform(self, turn: Turn) -> None:
        playing.finish(turn, self.party, self.row)


ACTIONS: dict[str, type[Action]] = {
    "add_encounter": AddEncounter,
    "edit_encounter": EditEncounter,
    "illustrate_encounter": IllustrateEncounter,
    "add_loot": AddLoot,
    "move_encounter": MoveEncounter,
    "remove_encounter": RemoveEncounter,
    "start_encounter": StartEncounter,
    "finish_encounter": FinishEncounter,
    "add_table": random_tables.AddTable,
    "edit_table": random_tables.EditTable,
    "remove_table": random_tables.RemoveTable,
    "roll_table": random_tables.RollTable,
}
