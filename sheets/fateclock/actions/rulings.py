"""The GM's word on those whose HP or SP has run out."""

from django import forms
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import TextField
from campaign.models import Change, Topic
from campaign.turn import Turn
from rules.errors import OverLimit, Refusal, gettext_noop
from rules.fateclock import health
from sheets.actions.base import add_entry, keep_if_veiled
from sheets.fateclock import wounds
from sheets.fateclock.actions.base import GameAction
from sheets.fateclock.models import Character, Effect
from sheets.fields import CharacterField


class Breakdown(models.TextChoices):
    FAINTS = "faints", _("passes out")
    SKIPS = "skips", _("misses a turn")
    TURNS = "turns", _("attacks an ally")
    WEAKENS = "weakens", _("suffers a debuff")
    MADDENS = "maddens", _("goes mad for good")
    NOTHING = "nothing", _("nothing comes of it")
    OTHER = "other", _("something else")


# The outcomes that outlast the moment stay on the sheet as an effect, which the GM can edit or remove.
MARKS = {
    Breakdown.FAINTS: _("Unconscious"),
    Breakdown.SKIPS: _("Missing a turn"),
    Breakdown.WEAKENS: _("Debuff"),
    Breakdown.MADDENS: _("Madness"),
}


class Ruling(GameAction):
    topic = Topic.COMBAT
    gm_only = True
    settled = ("target",)

    target = CharacterField(label=_("Character"))

    @property
    def character(self) -> Character:
        character: Character = self.cleaned_data["target"]
        return character


class DeclareDead(Ruling):
    title = _("Confirm this death?")
    about = _("Healing does nothing for the dead. Only the GM's edit of their HP brings them back.")
    button = _("Confirm the death")

    def perform(self, turn: Turn) -> None:
        target = self.character
        target.require_alive()
        with turn.limit():
            self._require_not_rescued()
        wounds.break_casts(turn, target)
        turn.change(target, hp=min(target.hp, 0), declared_dead=True, fell_on_turn=None)
        turn.log("declare_dead", target=target)

    def _require_not_rescued(self) -> None:
        """For one who fell and is up again, this may be the answer to a question that has passed."""
        target = self.character
        falls = Change.objects.filter(model=target._meta.label_lower, row=target.pk, field="fell_on_turn")
        if target.status == "ok" and falls.exists():
            message = gettext_noop("%(name)s has been healed since the fall, and is not dying.")
            raise OverLimit(message, name=target.name)


class Spare(Ruling):
    """The other answer when a dying hero's time is up: the party gets one more round."""

    def perform(self, turn: Turn) -> None:
        if self.character not in self.party.past_saving:
            raise Refusal(gettext_noop("Only somebody dying whose time is up can be given another round."))
        turn.change(self.character, fell_on_turn=health.spared(self.party.scene.turn))
        turn.log("spare", target=self.character)


class RuleSpirit(Ruling):
    title = _("The spirit breaks. What happens?")
    more = ()
    choose = "outcome"

    outcome = forms.ChoiceField(label=_("What happens"), choices=Breakdown.choices)
    reason = TextField(
        label=_("In your own words"),
        required=False,
        max_length=limits.REASON,
        help_text=_("Then press one of the answers below."),
    )

    def clean(self) -> None:
        if self.cleaned_data.get("outcome") == Breakdown.OTHER and self.cleaned_data.get("reason") == "":
            self.add_error("reason", _("Say what happens."))

    def perform(self, turn: Turn) -> None:
        if not self.character.spirit_in_question:
            raise Refusal(gettext_noop("No broken spirit waits for your word here."))
        self.character.require_alive()
        turn.change(self.character, spirit_in_question=False)
        outcome = self.cleaned_data["outcome"]
        if outcome == Breakdown.FAINTS:
            wounds.break_casts(turn, self.character)
        if mark := self._mark(outcome):
            add_entry(turn, self.character, mark)
        keep_if_veiled(turn, self.character)
        turn.log("rule_spirit", target=self.character, outcome=outcome)

    def _mark(self, outcome: Breakdown) -> Effect | None:
        if outcome not in MARKS:
            return None
        name = str(MARKS[outcome])
        if outcome == Breakdown.FAINTS:
            # If SP has come back while the question waited, the faint is over already.
            return Effect(name=name, bar=Effect.Bar.FAINT) if self.character.spirit_broken else None
        if outcome == Breakdown.SKIPS:
            return Effect(name=name, bar=Effect.Bar.SKIP, turns=health.TURNS_OF_A_SKIP)
        return Effect(name=name)
