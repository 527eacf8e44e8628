from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.models import Topic
from campaign.turn import Turn
from rules.rogues import checks
from rules.rogues.abilities import Ability
from rules.rogues.checks import Edge
from sheets.actions.base import CharacterAction
from sheets.rogues import words
from sheets.rogues.actions.base import ability_field, chance_in_words, edge_field, modifier_field, throw_facts
from sheets.rogues.models import Character


class CheckAction(CharacterAction[Character]):
    """A check, whether the player chose its terms or the GM asked for it."""

    title = _("Check")
    button = _("Roll")
    topic = Topic.ROLLS
    rolls = True
    more = ("secret",)

    @property
    def terms(self) -> tuple[Ability, Edge, int]:
        """The ability, the edge and the modifier."""
        raise NotImplementedError

    def preview(self) -> str:
        self.character.require_able()
        ability, edge, modifier = self.terms
        return chance_in_words(checks.chance(self.character.bonus(ability), edge, modifier))

    def perform(self, turn: Turn) -> None:
        actor, (ability, edge, modifier) = self.character, self.terms
        actor.require_able()
        result = checks.check(actor.bonus(ability), turn.dice, edge, modifier)
        turn.log(
            "check",
            actor=actor,
            ability=ability,
            edge=edge,
            throw=throw_facts(actor, result.throw, ability),
            against=checks.DIFFICULTY,
            total=actor.veil(result.throw.total),
            success=result.success,
        )


class Check(CheckAction):
    settled = ("actor", "ability")

    ability = ability_field(widget=forms.RadioSelect)
    edge = edge_field()
    modifier = modifier_field()

    @property
    def terms(self) -> tuple[Ability, Edge, int]:
        return self.cleaned_data["ability"], self.cleaned_data["edge"], self.cleaned_data["modifier"]

    def clean(self) -> None:
        self.about = words.USES.get(self.cleaned_data.get("ability", ""), "")

    def subtitle(self) -> str:
        ability = words.ABILITIES.get(self.cleaned_data.get("ability", ""))
        return " · ".join(str(part) for part in (super().subtitle(), ability) if part)
