"""The Fate Clock: free rolls that move it, setting it, and telling what its strike brought."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import NumberField, TextField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.fateclock import clock
from sheets.actions import rolls, saved_rolls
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
    button = _("Save")
    gm_only = True

    value = NumberField(label=_("Grains fallen"))

    def suggestions(self) -> dict[str, Any]:
        return {"value": self.party.scene.clock}

    def perform(self, turn: Turn) -> None:
        clock.require_on_dial(self.cleaned_data["value"], self.party.house)
        grains.move(turn, self.cleaned_data["value"])
        turn.log("set_clock")


class TellOmen(GameAction):
    title = _("The clock has struck. What happens in the world?")
    button = _("Tell the table")
    topic = Topic.NOTES
    gm_only = True

    event = NumberField(label=_("Log entry"), min_value=1, widget=forms.HiddenInput)
    text = TextField(label=_("Text"), max_length=limits.NOTES, widget=forms.Textarea(attrs={"rows": 4}))

    @property
    def omen(self) -> Omen | None:
        return next((omen for omen in self.party.omens if omen.struck == self.cleaned_data.get("event")), None)

    def omitted(self) -> set[str]:
        return {"reason"}

    def subtitle(self) -> str:
        return f"d100: {self.omen.face} · {self.omen.get_fate_display()}" if self.omen else ""

    def perform(self, turn: Turn) -> None:
        if (omen := self.omen) is None:
            raise Refusal(gettext_noop("No strike of the clock waits to be told in that entry."))
        turn.change(omen, told=True)
        turn.log("tell_omen", omen=omen.fate, face=omen.face, text=self.cleaned_data["text"])
