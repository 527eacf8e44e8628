"""Dice with no rule behind them, and the GM's requests for checks."""

from __future__ import annotations

from typing import Any, ClassVar, cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign.fields import FormulaField, NumberField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.notation import Formula
from sheets.actions.base import SheetAction, add_entry
from sheets.fields import CharacterField
from sheets.models import Request
from sheets.party import C, Party


def take_reason(turn: Turn, formula: Formula) -> None:
    """Words after a formula are a reason too, and none is dropped."""
    turn.event.reason = "; ".join(dict.fromkeys(filter(None, [turn.event.reason, formula.reason])))


class Roll(SheetAction[C]):
    title = _("Roll dice")
    button = _("Roll")
    topic = Topic.ROLLS
    rolls = True
    more = ()
    settled = ()

    formula = FormulaField(label=_("Formula"), help_text=_("For example: 1d20+2, 3d6*20, 4d6kh3."))
    actor = CharacterField(own=True, required=False, label=_("Character"))

    def perform(self, turn: Turn) -> None:
        formula, actor = self.cleaned_data["formula"], self.cleaned_data["actor"]
        take_reason(turn, formula)
        outcome = formula.roll(turn.dice)
        numbers = {"formula": str(formula), "outcome": outcome, "total": outcome.total}
        if actor:
            numbers = {name: actor.veil(fact) for name, fact in numbers.items()}
        turn.log("roll", actor=actor, thrown=list(turn.dice.thrown), **numbers)


class RequestRoll(SheetAction[C]):
    """A game adds the fields of its check, and lists an `answer` action that takes `actor` and `request`."""

    title = _("Ask for a check")
    button = _("Ask")
    topic = Topic.ROLLS
    gm_only = True
    more: ClassVar[tuple[str, ...]] = ()

    targets = CharacterField(many=True, where=lambda each: each.is_living_ally, label=_("Who rolls"))

    def question(self) -> dict[str, Any]:
        """The game's own columns of each `Request`."""
        raise NotImplementedError

    def clean_secret(self) -> bool:
        if self.cleaned_data["secret"]:
            raise ValidationError(_("A request is shown to the whole table. The answer to it can be secret."))
        return False

    def suggestions(self) -> dict[str, Any]:
        return {"targets": [hero.pk for hero in self.party.present_heroes]}

    def perform(self, turn: Turn) -> None:
        model = _request_model(self.party)
        for target in self.cleaned_data["targets"]:
            request = model(name=turn.event.reason, asked=turn.event.number, **self.question())
            add_entry(turn, target, request)
        turn.log("request", targets=self.cleaned_data["targets"], **self.logged_question())

    def logged_question(self) -> dict[str, Any]:
        """The question as the log keeps it. A game veils what players may not know."""
        return self.question()


def mark_answered(turn: Turn, request: Request) -> None:
    """Call from the game's `answer`. The last answer to a question clears it from the table."""
    if request.answered:
        raise Refusal(gettext_noop("This request has been answered already."))
    turn.event.reason = turn.event.reason or request.name
    turn.change(request, answered=True)
    parts = _parts(type(request), turn, request.asked)
    if all(part.answered for part in parts):
        for part in parts:
            turn.remove(part)


def _request_model(party: Party[C]) -> type[Request]:
    return cast("type[Request]", party.model.list_model("requests"))


def _parts(model: type[Request], turn: Turn, asked: int) -> list[Request]:
    """What stands of one question, for characters who are off the table too."""
    parts = model._default_manager.filter(character__campaign=turn.campaign, asked=asked, archived=False)
    return list(parts.select_related("character"))


class WithdrawRequest(SheetAction[C]):
    topic = Topic.ROLLS
    gm_only = True

    event = NumberField(label=_("Log entry"), min_value=1)

    def perform(self, turn: Turn) -> None:
        parts = _parts(_request_model(self.party), turn, self.cleaned_data["event"])
        if not parts:
            raise Refusal(gettext_noop("Nobody is waited for on this request any more."))
        for part in parts:
            turn.remove(part)
        turn.log("withdraw_request", event=self.cleaned_data["event"])
