"""Checks, and the GM's ruling on one after the die has fallen."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.actions.log import EventAction
from campaign.fields import FlagField, NumberField
from campaign.log.formatting import percent, signed
from campaign.models import Topic
from campaign.secrecy import ANYONE, REVEALED, Reader, gm_only
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.fateclock import checks
from sheets.fateclock.actions.base import Deed, GameAction
from sheets.fateclock.models import Stat
from sheets.fields import EntryField


def stat_field() -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Stat"), choices=Stat.choices)


def difficulty_field() -> NumberField:
    return NumberField(label=_("Difficulty"), required=False, help_text=_("12 is normal, 17 high, 20 or more heroic."))


def mental_field() -> FlagField:
    return FlagField(label=_("A test of nerve"), help_text=_("With enough WISDOM, the better of two d20 counts."))


class CheckDeed(Deed):
    """A check, whether the player chose its terms or the GM asked for it."""

    title = _("Check")
    button = _("Roll")
    topic = Topic.ROLLS

    skill = EntryField("skills", label=_("Skill"), required=False, widget=forms.RadioSelect)
    modifier = NumberField(label=_("Modifier"), required=False)

    def clean(self) -> None:
        self.fields["skill"].widget.choices = self._skills

    def _skills(self) -> list[tuple[object, str]]:
        known = self.holder.known_skills if self.holder else []
        return [("", gettext("no skill")), *((skill.pk, f"{skill} {signed(skill.value)}") for skill in known)]

    def omitted(self) -> set[str]:
        return set() if self.holder and self.holder.entries("skills") else {"skill"}

    def terms(self, stat: str, *, mental: bool) -> checks.Check:
        actor, skill = self.character, self.cleaned_data["skill"]
        return checks.Check(
            stars=actor.stars[stat],
            skill=skill.value if skill else 0,
            effects=actor.effects_on(stat),
            modifier=self.cleaned_data["modifier"] or 0,
            twice=mental and checks.steady_mind(actor.wisdom, self.party.house),
        )

    def roll(self, turn: Turn, stat: str, difficulty: int | None, *, mental: bool, unsuitable: bool = False) -> None:
        actor, terms = self.character, self.terms(stat, mental=mental)
        roll = terms.roll(turn.dice)
        verdict = checks.judge(roll.total + terms.bonus, difficulty, unsuitable=unsuitable)
        turn.log(
            "check",
            actor=actor,
            stat=stat,
            skill=actor.veil(self.cleaned_data["skill"]),
            mental=mental,
            thrown=roll.dice,
            terms=actor.veil(terms),
            penalty=actor.veil(checks.penalty(unsuitable)),
            difficulty=difficulty,
            total=actor.veil(verdict.total),
            beats=actor.veil(verdict.beats),
            success=verdict.success,
        )
        if terms.effects:
            turn.note(effects=actor.veil([effect.name for effect in actor.effects_moving(stat)]))


def chances(terms: checks.Check, difficulty: int | None, *, unsuitable: bool = False) -> str:
    """The odds against the difficulty, or against each of the usual three."""
    line = gettext("above %(difficulty)s: %(chance)s")
    difficulties = checks.DIFFICULTIES.values() if difficulty is None else [difficulty]
    odds = [line % {"difficulty": n, "chance": percent(terms.chance(n, unsuitable=unsuitable))} for n in difficulties]
    return gettext("The chance to roll %(odds)s") % {"odds": " · ".join(odds)}


class Check(CheckDeed):
    field_order = ("actor", "stat", "skill", "mental", "difficulty", "modifier", "unsuitable")
    more = ("difficulty", "modifier", "unsuitable", "secret")

    stat = stat_field()
    difficulty = difficulty_field()
    unsuitable = FlagField(label=_("Unsuitable stat, −8"))
    mental = mental_field()

    def suggestions(self) -> dict[str, Any]:
        return {"stat": max(Stat.values, key=self.holder.stars.__getitem__)} if self.holder else {}

    def forecast(self) -> str:
        given = self.cleaned_data
        terms = self.terms(given["stat"], mental=given["mental"])
        return chances(terms, given["difficulty"], unsuitable=given["unsuitable"])

    def do(self, turn: Turn) -> None:
        given = self.cleaned_data
        self.roll(turn, given["stat"], given["difficulty"], mental=given["mental"], unsuitable=given["unsuitable"])


def is_ruled(ruling: Mapping[str, Any]) -> bool:
    """A reveal leaves its mark in the same place as a ruling."""
    return bool(ruling.keys() - {REVEALED})


class Judge(GameAction, EventAction):
    """What is not given stays as the check, or the last ruling on it, had it."""

    title = _("Rule on this check")
    button = _("Rule")
    topic = Topic.ROLLS
    gm_only = True

    difficulty = difficulty_field()
    unsuitable = FlagField(label=_("Unsuitable stat, −8"))

    @property
    def standing(self) -> dict[str, Any]:
        """The check's total, penalty and difficulty as they stand, with their veils."""
        return self.earlier.ruling if is_ruled(self.earlier.ruling) else self.earlier.facts  # type: ignore[no-any-return]

    def suggestions(self) -> dict[str, Any]:
        if "event" not in self.cleaned_data or self.earlier.kind != "check":
            return {}
        standing = Reader.of(self.member).unveil(self.standing)
        return {"difficulty": standing["difficulty"], "unsuitable": bool(standing["penalty"])}

    def perform(self, turn: Turn) -> None:
        if self.earlier.kind != "check" or self.earlier.undone:
            raise Refusal(gettext_noop("Only a check that has not been undone can be ruled on."))
        revealed = {REVEALED: True} if self.earlier.ruling.get(REVEALED) else {}
        standing = Reader.of(self.member).unveil(self.standing)
        public = ANYONE.unveil(self.standing, revealed=bool(revealed))
        ruled = self.suggestions() | {name: self.cleaned_data[name] for name in self.given}
        difficulty, unsuitable = ruled["difficulty"], ruled["unsuitable"]
        verdict = checks.judge(standing["total"] + standing["penalty"], difficulty, unsuitable=unsuitable)
        facts = {**vars(verdict), "penalty": checks.penalty(unsuitable), "difficulty": difficulty}
        # What players could not see of the check, they do not see of the ruling.
        ruling = {name: fact if name in public else gm_only(fact) for name, fact in facts.items()}
        turn.change(self.earlier, ruling=ruling | revealed)
        self.share_audience(turn)
        roller = self.earlier.mentions.filter(acted=True).first()
        actor = self.party.find(roller.character) if roller else self.earlier.facts["actor"]
        turn.log("judge", event=self.earlier.number, roller=actor, stat=self.earlier.facts["stat"], **ruling)
