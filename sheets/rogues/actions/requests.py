"""The GM asks for a check, and each player answers with one tap."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.turn import Turn
from rules.rogues.abilities import Ability
from rules.rogues.checks import Edge
from sheets.actions.rolls import RequestRoll, mark_answered
from sheets.fields import EntryField
from sheets.rogues.actions.base import ability_field, edge_field, modifier_field
from sheets.rogues.actions.checks import CheckAction
from sheets.rogues.models import Character


class RequestCheck(RequestRoll[Character]):
    more = ("edge", "modifier")

    ability = ability_field(widget=forms.RadioSelect)
    edge = edge_field()
    modifier = modifier_field()

    def question(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        return {"ability": chosen["ability"].value, "edge": chosen["edge"].value, "modifier": chosen["modifier"]}


class Answer(CheckAction):
    settled = ("actor", "request")

    request = EntryField("requests", label=_("Request"))

    @property
    def terms(self) -> tuple[Ability, Edge, int]:
        request = self.cleaned_data["request"]
        return Ability(request.ability), Edge(request.edge), request.modifier

    def perform(self, turn: Turn) -> None:
        mark_answered(turn, self.cleaned_data["request"])
        super().perform(turn)
        turn.note(requested=True)
