"""One character against another: contests and stunts, and what an attack shares with them."""

from collections.abc import Mapping
from typing import Any, ClassVar, cast

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import FlagField, TextField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.rogues import contests, effects, health, openings, reach, rounds
from rules.rogues.abilities import Ability, defence
from rules.rogues.checks import Edge
from rules.rogues.contests import Roller
from rules.rogues.health import Status
from rules.rogues.rounds import Deed
from sheets.actions.effects import READY, leave_effect
from sheets.fields import TargetField
from sheets.rogues import words
from sheets.rogues.actions.aiming import AimedAction, ReachedField
from sheets.rogues.actions.base import (
    ability_field,
    chance_in_words,
    edge_field,
    effect_terms,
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

LEFT_BY_STUNT = {
    "trip": READY["prone"],
    "disarm": pgettext_lazy("effect", "Disarmed"),
    "grapple": pgettext_lazy("effect", "Grappled"),
    "stun": READY["stunned"],
}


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
    actor: Character,
    target: Character,
    contest: contests.Contest,
    result: contests.Result,
    stats: tuple[str, str] = ("", ""),
) -> dict[str, Any]:
    """`total` is the actor's, or the target's when it rolls alone. `against` is the defence that it had to beat.

    `stats` are where the actor's bonus and the target's came from.
    """
    own, theirs = stats
    facts: dict[str, Any] = {
        "edge": contest.edge,
        "ties": [[throw.roll.dice for throw in pair] for pair in result.ties],
        "success": result.success,
    }
    if result.target:
        facts |= {"target_throw": throw_facts(target, result.target, theirs), "total": target.veil(result.target.total)}
    else:
        facts |= _against(target, contest.target_bonus, theirs)
    if result.actor:
        facts |= {"throw": throw_facts(actor, result.actor, own), "total": actor.veil(result.actor.total)}
    else:
        facts |= _against(actor, contest.bonus, own)
    return facts


def _against(character: Character, bonus: int, stat: str) -> dict[str, Any]:
    terms = effect_terms(character, stat)
    return {"against": character.veil(defence(bonus)), **({"against_effects": character.veil(terms)} if terms else {})}


def opening(target: Character) -> str:
    """Why the target is open to attack, if it is. Players may know this of a foe too."""
    if target.status == Status.UNCONSCIOUS:
        return gettext("unconscious")
    return next((effect.name for effect in target.running_effects if effect.exposed), "")


class OpposedAction(AimedAction):
    rolls = True
    settled: ClassVar[tuple[str, ...]] = ("actor", "target")
    choose = "target"

    target = ReachedField(label=_("Target"), harms=True)
    edge = edge_field()
    modifier = modifier_field()
    roller = roller_field()

    def bonuses(self, target: Character) -> tuple[int, int]:
        """The actor's, and the target's."""
        raise NotImplementedError

    def contest_with(self, target: Character) -> contests.Contest:
        terms = self.cleaned_data | {"edge": self.edge_against(target)}
        return contest_between(self.character, target, self.bonuses(target), terms)

    def edge_against(self, target: Character) -> Edge:
        return Edge(self.cleaned_data["edge"])

    def remarks(self, target: Character) -> list[str]:
        """What the dialog says of a target before the odds."""
        return [gettext("unconscious")] if target.status == Status.UNCONSCIOUS else []

    def require_allowed(self) -> None:
        self.character.require_able()
        if self.cleaned_data.get("paired"):
            rounds.require_pairable(self.cleaned_data["edge"])

    def preview(self) -> str:
        self.require_allowed()
        return ""

    def hint(self, choice: Character) -> str:
        self.require_reach(choice)
        parts = self.remarks(choice)
        if choice.is_open_to(self.member):  # The odds would give a foe's numbers away.
            parts.append(chance_in_words(self.contest_with(choice).chance))
        return " · ".join(parts)


class Assault(OpposedAction):
    """An attack or a stunt, which has advantage against an open target if `if_open` says so, as its dialog does."""

    if_open = FlagField(label=_("Advantage against a target that is open to attack"))

    @cached_property
    def offered_targets(self) -> list[Character]:
        return cast("list[Character]", cast("TargetField", self.fields["target"]).offered())

    def takes_opening(self, target: Character) -> bool:
        """An attack and a stunt in one turn are the other use of it."""
        return bool(self.cleaned_data["if_open"] and not self.cleaned_data["paired"] and opening(target))

    def edge_against(self, target: Character) -> Edge:
        edge = super().edge_against(target)
        return openings.edge_against_open(edge) if self.takes_opening(target) else edge

    def remarks(self, target: Character) -> list[str]:
        if not (why := opening(target)):
            return []
        if not self.takes_opening(target):
            return [why]
        if self.edge_against(target) is Edge.ADVANTAGE:
            return [gettext("advantage: %(why)s") % {"why": why}]
        return [gettext("advantage cancels disadvantage: %(why)s") % {"why": why}]

    def suggestions(self) -> dict[str, Any]:
        return super().suggestions() | {"if_open": True}

    def omitted(self) -> set[str]:
        is_due = not self.cleaned_data.get("paired") and any(map(opening, self.offered_targets))
        return set() if is_due else {"if_open"}


class Contest(OpposedAction):
    kind = "contest"
    title = _("Contest")
    button = _("Roll the contest")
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
        with turn.limit():
            self.require_reach_of_all([target])
        result = contest.roll(turn.dice)
        stats = self.cleaned_data["ability"], self.cleaned_data["target_ability"]
        turn.log(
            self.kind,
            actor=actor,
            target=target,
            ability=self.cleaned_data["ability"],
            target_ability=self.cleaned_data["target_ability"],
            **contest_facts(actor, target, contest, result, stats),
        )
        if result.success:
            self.win(turn, target)

    def win(self, turn: Turn, target: Character) -> None:
        """What a success does, besides being told."""


class Stunt(Assault, Contest):
    kind = "stunt"
    title = _("Stunt")
    button = _("Try the stunt")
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
        return super().omitted() | (set() if self.cleaned_data.get("stunt") == "other" else {"name"})

    def require_across(self, gap: reach.Gap) -> None:
        reach.require_melee(gap)

    def win(self, turn: Turn, target: Character) -> None:
        if name := LEFT_BY_STUNT.get(self.cleaned_data["stunt"]):
            leave_effect(turn, target, name, effects.left_by_stunt(in_fight=self.party.scene.in_fight))
            turn.note(leaves=str(name))

    def perform(self, turn: Turn) -> None:
        super().perform(turn)
        paired = self.cleaned_data["paired"]
        turn.note(stunt=self.cleaned_data["stunt"], name=self.cleaned_data["name"], paired=paired)
        spend_action(turn, self.party.scene, self.character, Deed.PAIRED_STUNT if paired else Deed.ACTION)
