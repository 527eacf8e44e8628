"""Damage and healing applied directly. A game says what a number of points does to a character."""

from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign.errors import FORBIDDEN
from campaign.models import Topic
from campaign.turn import Turn
from sheets.actions.base import SheetAction
from sheets.actions.rolls import take_reason
from sheets.fields import AmountField, CharacterField, TargetField
from sheets.party import C


class AffectedField(TargetField):
    @property
    def is_harmful(self) -> bool:
        return not self.action.is_friendly


class HealthAction(SheetAction[C]):
    kind: ClassVar[str]
    topic = Topic.COMBAT
    rolls = True
    settled = ("target", "actor")
    tick = "targets"

    actor = CharacterField(own=True, required=False, label=_("By whom"))
    target = CharacterField(required=False, label=_("Target"))
    targets = AffectedField(many=True, required=False, with_actor=True, label=_("Targets"))
    amount = AmountField(label=_("Amount"), help_text=_("A number, or a formula such as 2d6."))

    def apply(self, turn: Turn, target: C, amount: int) -> dict[str, Any]:
        """Change the target, and return the facts of it; `points` is what the log shows."""
        raise NotImplementedError

    @property
    def affected(self) -> list[C]:
        named = [self.cleaned_data.get("target"), *self.cleaned_data.get("targets", ())]
        return list(dict.fromkeys(each for each in named if each))

    def clean(self) -> None:
        if "target" in self.errors or "targets" in self.errors:
            return
        if not self.affected:
            self.add_error("targets", _("Choose at least one."))
        elif not self.cleaned_data.get("actor") and not all(each.is_run_by(self.member) for each in self.affected):
            message = _("To affect somebody else, say which of your characters does it.")
            self.add_error("actor", ValidationError(message, code=FORBIDDEN))

    def omitted(self) -> set[str]:
        if target := self.cleaned_data.get("target"):
            return {"targets", "actor"} if target.is_run_by(self.member) else {"targets"}
        return {"target", "actor"} if self.member.is_gm else {"target"}

    def perform(self, turn: Turn) -> None:
        actor, amount = self.cleaned_data["actor"], self.cleaned_data["amount"]
        if actor and self.affected != [actor]:
            actor.require_able()
        if not isinstance(amount, int):
            take_reason(turn, amount)
            outcome = amount.roll(turn.dice)
            turn.note(outcome=actor.veil(outcome) if actor else outcome, thrown=list(turn.dice.thrown))
            amount = max(0, outcome.total)
        results = [{"target": each, **self.apply(turn, each, amount), "status": each.status} for each in self.affected]
        turn.log(self.kind, actor=actor, total=amount, results=results)
        if not all(each.hidden for each in self.affected):
            turn.disclose("total", "results", "pool")


class Damage(HealthAction[C]):
    kind = "damage"
    title = _("Damage")
    button = _("Deal damage")


class Heal(HealthAction[C]):
    kind = "heal"
    title = _("Healing")
    button = _("Heal")
    is_friendly = True
