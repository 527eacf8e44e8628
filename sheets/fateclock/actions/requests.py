"""The GM asks for a check, and each player answers with one tap."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField
from campaign.secrecy import gm_only
from campaign.turn import Turn
from sheets.actions import rolls
from sheets.fateclock.actions.checks import CheckDeed, chances, difficulty_field, mental_field, stat_field
from sheets.fateclock.models import Character, Request
from sheets.fields import EntryField


class RequestCheck(rolls.RequestRoll[Character]):
    stat = stat_field()
    difficulty = difficulty_field()
    hide_difficulty = FlagField(label=_("Keep the difficulty from the players"))
    mental = mental_field()

    def question(self) -> dict[str, Any]:
        given = self.cleaned_data
        column = "hidden_difficulty" if given["hide_difficulty"] else "difficulty"
        return {"stat": given["stat"], "mental": given["mental"], column: given["difficulty"]}

    def logged_question(self) -> dict[str, Any]:
        given = self.cleaned_data
        question = {"stat": given["stat"], "mental": given["mental"], "difficulty": given["difficulty"]}
        if given["hide_difficulty"]:
            question |= {"difficulty": gm_only(given["difficulty"]), "difficulty_hidden": gm_only(True)}
        return question


class Answer(CheckDeed):
    """It drops a grain like any roll, but the GM called for it, so it costs no action."""

    takes_action = False
    settled = ("actor", "request")

    request = EntryField("requests", label=_("Request"))

    @property
    def asked(self) -> Request:
        request: Request = self.cleaned_data["request"]
        return request

    @property
    def threshold(self) -> int | None:
        return self.asked.difficulty if self.asked.hidden_difficulty is None else self.asked.hidden_difficulty

    def forecast(self) -> str:
        known = self.threshold if self.member.is_gm else self.asked.difficulty
        return chances(self.terms(self.asked.stat, mental=self.asked.mental), known)

    def do(self, turn: Turn) -> None:
        rolls.mark_answered(turn, self.asked)
        self.roll(turn, self.asked.stat, self.threshold, mental=self.asked.mental)
        if self.asked.hidden_difficulty is not None:
            turn.note(difficulty=gm_only(self.threshold))
