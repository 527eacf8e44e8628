"""The Fate Clock: free rolls that move it, setting it, and telling what its strike brought."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import NumberField, TextField
from campaign.models import Audience, Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.fateclock import clock
from sheets.actions import rolls, saved_rolls
from sheets.encounters import random_tables
from sheets.fateclock import grains
from sheets.fateclock.actions.base import GameAction
from sheets.fateclock.models import Character, Omen


class Roll(rolls.Roll[Character]):
    def perform(self, turn: Turn) -> None:
        super().perform(turn)
        grains.drop(turn, self.cleaned_data["actor"], rolled=True)


class UseRoll(saved_rolls.UseRoll[Character]):
    def perform(self, turn: Turn) -> None:
        super().perform(turn)
        grains.drop(turn, self.character, rolled=True)


class SetClock(GameAction):
    title = _("Set the Fate Clock")
    about = _("For carrying over a game that is already under way.")
    button = _("Set the clock")
    gm_only = True

    value = NumberField(label=_("Grains fallen"))

    def suggestions(self) -> dict[str, Any]:
        return {"value": self.party.scene.clock}

    def perform(self, turn: Turn) -> None:
        clock.require_on_dial(self.cleaned_data["value"], self.party.house)
        grains.move(turn, self.cleaned_data["value"])
        turn.log("set_clock")


class OmenAction(GameAction):
    """An answer to the strike that the entry `event` logged."""

    gm_only = True

    @property
    def omen(self) -> Omen | None:
        return next((omen for omen in self.party.omens if omen.struck == self.cleaned_data.get("event")), None)

    def subtitle(self) -> str:
        return f"d100: {self.omen.face} · {self.omen.get_fate_display()}" if self.omen else ""

    def waiting_omen(self) -> Omen:
        if (omen := self.omen) is None:
            raise Refusal(gettext_noop("No strike of the clock waits to be told in that entry."))
        return omen


class TellOmen(OmenAction):
    title = _("The clock has struck. What happens in the world?")
    button = _("Tell the table")
    topic = Topic.NOTES

    event = NumberField(label=_("Log entry"), min_value=1, widget=forms.HiddenInput)
    text = TextField(label=_("Text"), max_length=limits.NOTES, widget=forms.Textarea(attrs={"rows": 4}))

    def omitted(self) -> set[str]:
        return {"reason"}

    def perform(self, turn: Turn) -> None:
        omen = self.waiting_omen()
        turn.change(omen, told=True)
        turn.log("tell_omen", omen=omen.fate, face=omen.face, text=self.cleaned_data["text"])


class RollTable(OmenAction, random_tables.RollTable[Character]):
    """An open roll tells the omen. After a secret one, the omen still waits for the GM's own words."""

    event = NumberField(label=_("Log entry"), min_value=1, required=False, widget=forms.HiddenInput)

    def perform(self, turn: Turn) -> None:
        super().perform(turn)
        if self.cleaned_data["event"]:
            omen = self.waiting_omen()
            turn.note(omen=omen.fate, face=omen.face)
            turn.change(omen, told=turn.event.audience == Audience.ALL)
