"""The list of effects, for a game whose characters have one. What an effect does is the game's business."""

from collections.abc import Mapping
from typing import Any, ClassVar, cast

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.facts import fold
from campaign.models import Topic
from campaign.models.declared import public_columns
from campaign.turn import Turn
from sheets.actions.base import SheetAction, add_entry
from sheets.actions.entries import AddEntry, EditEntry, RemoveEntry
from sheets.actions.fallen import already_dead, is_down, is_self_help_barred, no_self_help
from sheets.fields import TargetField
from sheets.models import Character, Effect, Entry
from sheets.party import C, Party
from sheets.words import in_every_language

READY = {
    "poison": pgettext_lazy("effect", "Poison"),
    "burning": pgettext_lazy("effect", "Burning"),
    "bleeding": pgettext_lazy("effect", "Bleeding"),
    "blessed": pgettext_lazy("effect", "Blessed"),
    "prone": pgettext_lazy("effect", "Prone"),
    "stunned": pgettext_lazy("effect", "Stunned"),
}


def leave_effect(turn: Turn, bearer: Character, name: Any, columns: Mapping[str, Any]) -> None:
    """`name` is a lazy translation. The same effect again does not stack: it lasts as long as the longer of the two."""
    new = bearer.list_model("effects")(name=str(name), **columns)
    timed = columns.keys() & new.timed_fields
    compared = public_columns(type(new)).keys() - {"id", "name", *timed}
    names = set(in_every_language(lambda: fold(str(name))))
    for old in bearer.running_effects:
        if fold(old.name) in names and all(getattr(old, each) == getattr(new, each) for each in compared):
            turn.change(old, **{each: max(left, columns[each]) for each in timed if (left := getattr(old, each))})
            return
    add_entry(turn, bearer, new)


def require_no_self_help(party: Party[C], bearer: C, effect: Entry) -> None:
    """A healing effect would raise the fallen at the round's end, with nobody's action spent."""
    if getattr(effect, "healing", "") and is_down(bearer) and is_self_help_barred(party):
        raise no_self_help(bearer.name)


class ApplyEffect(SheetAction[C]):
    """A common condition, on several characters at once."""

    title = _("A ready effect")
    topic = Topic.MAGIC
    choose = "effect"
    tick = "targets"
    more = ()
    # The game's columns for each of `READY`.
    ready: ClassVar[Mapping[str, Mapping[str, Any]]]

    targets = TargetField(many=True, own=True, required=False, with_actor=True, harms=True, label=_("Targets"))
    effect = forms.ChoiceField(label=_("Effect"), choices=list(READY.items()))

    def validate(self) -> None:
        """`targets` is not a required field, so that the dialog describes each effect before anybody is ticked."""
        if self.is_valid() and not self.cleaned_data["targets"]:
            self.add_error("targets", _("Choose at least one."))
        super().validate()

    def omitted(self) -> set[str]:
        return {"reason"}

    def subtitle(self) -> str:
        """One tap applies the effect, and on a phone the ticks may be scrolled out of sight."""
        return ", ".join(target.name for target in self.cleaned_data.get("targets", ()))

    def hint(self, choice: str) -> str:
        effect = cast("Effect", self.party.model.list_model("effects")(**self.ready[choice]))
        return " · ".join(filter(None, [*effect.workings, effect.time_left]))

    def perform(self, turn: Turn) -> None:
        key, targets = self.cleaned_data["effect"], self.cleaned_data["targets"]
        self.party.load_lists(targets, self.party.model.lists)
        for target in targets:
            if target.is_dead:
                raise already_dead(target.name)
            leave_effect(turn, target, READY[key], self.ready[key])
        turn.log("apply_effect", name=str(READY[key]), targets=targets)


class AddEffect(AddEntry[C]):
    noun = "effect"
    title = _("A new effect")
    topic = Topic.MAGIC
    more: ClassVar[tuple[str, ...]] = ("damage", "healing", "reason")

    def preview(self) -> str:
        return capfirst(", ".join(self.made.workings)) or ""

    def perform(self, turn: Turn) -> None:
        require_no_self_help(self.party, self.character, self.made)
        super().perform(turn)


class EditEffect(EditEntry[C]):
    noun = "effect"
    title = _("Change the effect")
    topic = Topic.MAGIC

    def never_shown(self) -> set[str]:
        return set() if self.member.is_gm else super().never_shown()

    def perform(self, turn: Turn) -> None:
        if self.values.keys() & {"healing", *self.entry.timed_fields}:
            require_no_self_help(self.party, self.character, self.edited(self.entry))
        super().perform(turn)


class RemoveEffect(RemoveEntry[C]):
    noun = "effect"
    topic = Topic.MAGIC
