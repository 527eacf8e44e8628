"""Dice with no rule behind them, and the GM's requests for checks."""

from typing import Any, ClassVar, cast

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import FormulaField, NumberField, reading_of
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import BadInput, Refusal, gettext_noop
from rules.notation import Formula
from sheets.actions.base import SheetAction, add_entry
from sheets.fields import CharacterField
from sheets.models import Character, Request
from sheets.party import C, Party


def take_reason(turn: Turn, formula: Formula) -> None:
    """Words after a formula are a reason too, and none is dropped."""
    turn.event.reason = "; ".join(dict.fromkeys(filter(None, [turn.event.reason, formula.reason])))
    if len(turn.event.reason) > limits.REASON:
        message = gettext_noop(
            "With the words after the formula the reason is too long. The limit of characters is %(limit)s."
        )
        raise BadInput(message, limit=limits.REASON)


def roll_formula(turn: Turn, formula: Formula, actor: Character | None) -> None:
    outcome = formula.roll(turn.dice)
    numbers = {"formula": str(formula), "outcome": outcome, "total": outcome.total}
    if formula.comparison:
        numbers["success"] = formula.comparison.holds(outcome.total)
    if actor:
        numbers = {name: actor.veil(fact) for name, fact in numbers.items()}
    turn.log("roll", actor=actor, thrown=list(turn.dice.thrown), **numbers)


class Roll(SheetAction[C]):
    title = _("Roll dice")
    button = _("Roll")
    topic = Topic.ROLLS
    rolls = True
    more = ()
    settled = ()

    formula = FormulaField(compares=True, label=_("Formula"), help_text=_("For example: 1d20+2, 3d6*20, 4d6kh3."))
    actor = CharacterField(own=True, required=False, label=_("Character"))

    def preview(self) -> str:
        return reading_of(self.cleaned_data["formula"])

    def perform(self, turn: Turn) -> None:
        take_reason(turn, self.cleaned_data["formula"])
        roll_formula(turn, self.cleaned_data["formula"], self.cleaned_data["actor"])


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
        self._clear_finished(turn)
        model = _request_model(self.party)
        for target in self.cleaned_data["targets"]:
            request = model(name=turn.event.reason, asked=turn.event.number, **self.question())
            add_entry(turn, target, request)
        turn.log("request", targets=self.cleaned_data["targets"], **self.logged_question())

    def logged_question(self) -> dict[str, Any]:
        """The question as the log keeps it. A game veils what players may not know."""
        return self.question()

    def _clear_finished(self, turn: Turn) -> None:
        """Only now and not at the last answer, so that undoing any of the answers asks that character again."""
        parts = _parts(self.party)
        for part in parts.exclude(asked__in=parts.filter(answered=False).values("asked"))[: limits.ENTRIES]:
            turn.remove(part)


def mark_answered(turn: Turn, request: Request) -> None:
    """Call from the game's `answer`."""
    if request.answered:
        raise Refusal(gettext_noop("This request has been answered already."))
    turn.event.reason = turn.event.reason or request.name
    turn.change(request, answered=True)


def _request_model(party: Party[C]) -> type[Request]:
    return cast("type[Request]", party.model.list_model("requests"))


def _parts(party: Party[C]) -> QuerySet[Any]:
    """What stands of every question, for characters who are off the table too."""
    parts = _request_model(party)._default_manager.filter(character__campaign=party.campaign, archived=False)
    return parts.select_related("character")


class WithdrawRequest(SheetAction[C]):
    topic = Topic.ROLLS
    gm_only = True

    event = NumberField(label=_("Log entry"), min_value=1)

    def perform(self, turn: Turn) -> None:
        parts = _parts(self.party).filter(asked=self.cleaned_data["event"])
        if all(part.answered for part in parts):
            raise Refusal(gettext_noop("Nobody is waited for on this request any more."))
        for part in parts:
            turn.remove(part)
        turn.log("withdraw_request", event=self.cleaned_data["event"])
