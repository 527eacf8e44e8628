"""What the game's actions have in common."""

from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.fields import NumberField
from campaign.log.formatting import percent
from campaign.turn import Turn
from rules.rogues import rounds
from rules.rogues.abilities import Ability
from rules.rogues.checks import Edge, Throw
from rules.rogues.rounds import Deed
from sheets.rogues import words
from sheets.rogues.models import Character, Scene


def ability_field(**options: Any) -> forms.TypedChoiceField:
    usual: dict[str, Any] = {"label": _("Ability"), "choices": words.choices(words.ABILITIES), "empty_value": None}
    return forms.TypedChoiceField(coerce=Ability, **usual | options)


def edge_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("How to roll"),
        choices=words.choices(words.EDGES),
        coerce=Edge,
        empty_value=Edge.NONE,
        required=False,
        widget=forms.RadioSelect,
    )


class CountField(NumberField):
    """A number that is 0 when left empty."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


def modifier_field() -> CountField:
    return CountField(label=_("Modifier"))


def chance_in_words(chance: Fraction) -> str:
    return gettext("Chance: %(chance)s") % {"chance": percent(chance)}


def effect_terms(character: Character, stat: str) -> list[dict[str, Any]]:
    """What effects add to an ability or to armour, for a sum in the log."""
    return [{"name": effect.name, "value": effect.value} for effect in character.effects_on(stat)]


def throw_facts(character: Character, throw: Throw, stat: str = "") -> dict[str, Any]:
    """Of a foe's throw, players get the dice alone. `stat` is where its bonus came from."""
    numbers: dict[str, Any] = {"bonus": throw.bonus, "modifier": throw.modifier, "total": throw.total}
    if terms := effect_terms(character, stat):
        numbers |= {"bonus": throw.bonus - sum(term["value"] for term in terms), "effects": terms}
    return {"dice": throw.roll.dice, "sum": character.veil(numbers)}


def spend_action(turn: Turn, scene: Scene, actor: Character, deed: Deed = Deed.ACTION) -> None:
    if scene.in_fight:
        spent = rounds.spend(Deed(actor.deed) if actor.has_acted else Deed.NOTHING, deed)
        turn.change(actor, acted_in=scene.rounds_played, deed=spent.deed.value)
        turn.note(second_action=spent.second_action)
