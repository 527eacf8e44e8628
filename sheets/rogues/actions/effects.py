"""Conditions and running spells, and the time that ends them."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.models import Topic
from campaign.secrecy import gm_only
from campaign.turn import Turn
from rules.rogues.effects import READY, Duration
from sheets.actions import effects as shared
from sheets.actions.base import SheetAction
from sheets.actions.rounds import run_down_effects
from sheets.actions.ticking import tick_effects
from sheets.party import Party
from sheets.rogues import words
from sheets.rogues.actions.base import CountField
from sheets.rogues.models import Character
from sheets.rogues.wounds import shift_hp

WORKINGS = ("damage", "healing", "stat", "value", "exposed")
FIELD_ORDER = ["actor", "effect", "name", "rounds", "minutes", "description", *WORKINGS]


def pass_time(turn: Turn, party: Party[Character], passed: Duration) -> None:
    """Time that goes by other than round by round in a fight."""
    tick_effects(turn, party, shift_hp, lambda effect: effect.duration.ticks_during(passed))
    run_down_effects(turn, party, passed)


def harm_ahead(party: Party[Character], passed: Duration | None = None) -> str:
    """What will hurt the party while this time passes, or else as a fight's round ends. A forgotten poison can kill."""
    living = [ally for ally in party.allies if not ally.is_dead]
    party.load_lists(living, ["effects"])
    harms = [
        f"{ally.name} — {effect.name} ({effect.damage}, {words.time(Duration(rounds=ticks))})"
        for ally in living
        for effect in ally.running_effects
        if effect.damage and (ticks := effect.duration.ticks_during(passed) if passed else 1)
    ]
    return gettext("Effects will deal their damage first: %(harms)s.") % {"harms": "; ".join(harms)} if harms else ""


class ApplyEffect(shared.ApplyEffect[Character]):
    ready = READY


class AddEffect(shared.AddEffect[Character]):
    kind = "add_effect"
    more = (*WORKINGS, "reason")
    field_order = FIELD_ORDER

    def perform(self, turn: Turn) -> None:
        self.made.require_within_limit()
        super().perform(turn)
        turn.note(lasts=self.made.duration)


class EditEffect(shared.EditEffect[Character]):
    kind = "edit_effect"
    field_order = FIELD_ORDER

    def perform(self, turn: Turn) -> None:
        if self.values.keys() & {"minutes", "rounds"}:
            self.edited(self.entry).require_within_limit()
        super().perform(turn)
        turn.note(lasts=gm_only(self.entry.duration) if self.entry.from_foe else self.entry.duration)


class RemoveEffect(shared.RemoveEffect[Character]):
    kind = "remove_effect"

    def perform(self, turn: Turn) -> None:
        super().perform(turn)
        if not (spell := self.entry).cast:
            return
        self.party.load_lists(self.party.in_play, ["effects"])
        for each in self.party.in_play:
            for mark in each.running_effects:
                if mark.mark_of == spell.cast:
                    turn.remove(mark)


class PassTime(SheetAction[Character]):
    title = _("Time passes")
    about = _("Running spells and conditions run down, and end when their time is up.")
    button = _("Let the time pass")
    topic = Topic.MAGIC
    gm_only = True

    hours = CountField(label=_("Hours"), min_value=0)
    minutes = CountField(label=_("Minutes"), min_value=0)
    rounds = CountField(label=_("Rounds"), min_value=0)

    @property
    def passed(self) -> Duration:
        return Duration(self.cleaned_data["hours"] * 60 + self.cleaned_data["minutes"], self.cleaned_data["rounds"])

    def suggestions(self) -> dict[str, int]:
        return {"minutes": 10}

    def clean(self) -> None:
        if not self.errors and not self.passed.in_rounds:
            self.add_error("minutes", _("Say how much time passes."))

    def preview(self) -> str:
        return harm_ahead(self.party, self.passed)

    def perform(self, turn: Turn) -> None:
        pass_time(turn, self.party, self.passed)
        turn.tell_the_table()
        turn.log("pass_time", passed=self.passed)
