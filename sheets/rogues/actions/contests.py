"""One character against another: contests and stunts, and what an attack shares with them."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import FlagField, TextField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.rogues import contests, health, rounds
from rules.rogues.abilities import Ability, defence
from rules.rogues.contests import Roller
from rules.rogues.health import Status
from rules.rogues.rounds import Deed
from sheets.actions.base import CharacterAction
from sheets.fields import TargetField
from sheets.rogues import words
from sheets.rogues.actions.base import (
    ability_field,
    chance_in_words,
    edge_field,
    modifier_field,
    spend_action,
    throw_facts,
)
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Character

ROLLERS = [
    ("", _("As their sheets say")),
    (Roller.ACTOR.value, _("The one who acts")),
    (Roller.TARGET.value, _("The target")),
    (Roller.BOTH.value, _("Both")),
]


def paired_field() -> FlagField:
    return FlagField(
        label=_("An attack and a stunt in one turn"),
        help_text=_("When the target is open (unaware, lower, off balance, disarmed), take either this or advantage."),
    )


def other_half(actor: Character | None, first: Deed) -> dict[str, Any]:
    """After one half of an attack and a stunt, the other's dialog opens as its pair."""
    return {"paired": True} if actor and actor.has_acted and actor.deed == first else {}


def roller_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Who rolls the dice"), choices=ROLLERS, coerce=Roller, empty_value=None, required=False
    )


def contest_between(
    actor: Character, target: Character, bonuses: tuple[int, int], terms: Mapping[str, Any]
) -> contests.Contest:
    """`terms` are a form's `roller`, `edge` and `modifier`."""
    if target == actor:
        raise Refusal(gettext_noop("Choose somebody else as the target."))
    health.require_target(target.name, target.hp)
    usual = contests.usual_roller(actor_is_foe=actor.is_foe, target_rolls_defence=target.rolls_defence)
    return contests.Contest(
        *bonuses,
        roller=terms["roller"] or usual,
        edge=terms["edge"],
        modifier=terms["modifier"],
        tie=house_rules_of(actor.campaign).contest_tie,
    )


def contest_facts(
    actor: Character, target: Character, contest: contests.Contest, result: contests.Result
) -> dict[str, Any]:
    """`total` is the actor's, or the target's when it rolls alone. `against` is the defence that it had to beat."""
    facts: dict[str, Any] = {
        "edge": contest.edge,
        "ties": [[throw.roll.dice for throw in pair] for pair in result.ties],
        "success": result.success,
    }
    if result.target:
        facts |= {"target_throw": throw_facts(target, result.target), "total": target.veil(result.target.total)}
    else:
        facts["against"] = target.veil(defence(contest.target_bonus))
    if result.actor:
        facts |= {"throw": throw_facts(actor, result.actor), "total": actor.veil(result.actor.total)}
    else:
        facts["against"] = actor.veil(defence(contest.bonus))
    return facts


class OpposedAction(CharacterAction[Character]):
    rolls = True
    choose = "target"

    target = TargetField(label=_("Target"))
    edge = edge_field()
    modifier = modifier_field()
    roller = roller_field()

    def bonuses(self, target: Character) -> tuple[int, int]:
        """The actor's, and the target's."""
        raise NotImplementedError

    def contest_with(self, target: Character) -> contests.Contest:
        return contest_between(self.character, target, self.bonuses(target), self.cleaned_data)

    def require_allowed(self) -> None:
        self.character.require_able()
        if self.cleaned_data.get("paired"):
            rounds.require_pairable(self.cleaned_data["edge"])

    def preview(self) -> str:
        self.require_allowed()
        return ""

    def hint(self, choice: Character) -> str:
        parts = [gettext("an ally")] if choice.is_foe == self.character.is_foe else []
        if choice.status == Status.UNCONSCIOUS:
            parts.append(gettext("unconscious"))
        if choice.is_open_to(self.member):  # The odds would give a foe's numbers away.
            parts.append(chance_in_words(self.contest_with(choice).chance))
        return " · ".join(parts)


class Contest(OpposedAction):
    kind = "contest"
    title = _("Contest")
    topic = Topic.ROLLS
    more: ClassVar[tuple[str, ...]] = ("modifier", "roller", "reason", "secret")
    field_order = ["ability", "target_ability"]

    ability = ability_field(label=_("Own ability"))
    target_ability = ability_field(label=_("Against the target's"))

    def suggestions(self) -> dict[str, Any]:
        ability = self.cleaned_data.get("ability", Ability.STRENGTH).value
        return {"ability": ability, "target_ability": ability}

    def bonuses(self, target: Character) -> tuple[int, int]:
        return self.character.bonus(self.cleaned_data["ability"]), target.bonus(self.cleaned_data["target_ability"])

    def perform(self, turn: Turn) -> None:
        self.require_allowed()
        actor, target = self.character, self.cleaned_data["target"]
        contest = self.contest_with(target)
        turn.log(
            self.kind,
            actor=actor,
            target=target,
            ability=self.cleaned_data["ability"],
            target_ability=self.cleaned_data["target_ability"],
            **contest_facts(actor, target, contest, contest.roll(turn.dice)),
        )


class Stunt(Contest):
    kind = "stunt"
    title = _("Stunt")
    about = _("A contest that takes the turn's action and deals no damage itself.")
    topic = Topic.COMBAT
    more = ("paired", *Contest.more)
    field_order = ["stunt", "name", *Contest.field_order]

    stunt = forms.ChoiceField(label=_("Which stunt"), choices=words.choices(words.STUNTS), initial="shove")
    name = TextField(label=_("What is it called?"), required=False, max_length=limits.NAME)
    paired = paired_field()

    def suggestions(self) -> dict[str, Any]:
        return super().suggestions() | other_half(self.holder, Deed.PAIRED_ATTACK)

    def omitted(self) -> set[str]:
        return set() if self.cleaned_data.get("stunt") == "other" else {"name"}

    def perform(self, turn: Turn) -> None:
        super().perform(turn)
        paired = self.cleaned_data["paired"]
        turn.note(stunt=self.cleaned_data["stunt"], name=self.cleaned_data["name"], paired=paired)
        spend_action(turn, self.party.scene, self.character, Deed.PAIRED_STUNT if paired else Deed.ACTION)
