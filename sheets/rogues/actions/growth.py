from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.log.formatting import signed
from campaign.models import Topic
from campaign.turn import Turn
from rules.rogues import growth
from rules.rogues.abilities import Ability
from sheets.actions import experience
from sheets.actions.base import CharacterAction, keep_if_veiled
from sheets.rogues import words
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Character

RISE = "<span>{} <small>{} → {}</small></span>"


def gain_xp(turn: Turn, character: Character, amount: int) -> bool:
    """Returns whether that has made a new level due."""
    due = character.levels_due
    turn.change(character, xp=character.xp + amount)
    return character.levels_due > due


class AwardXp(experience.AwardXp[Character]):
    presets = growth.USUAL_AWARDS

    def award(self, turn: Turn, character: Character, amount: int) -> dict[str, Any]:
        # The counter stops at the limit, or one hero's would refuse an award to all.
        gained = min(amount, limits.NUMBER - character.xp)
        return {"level_due": character.veil(gain_xp(turn, character, gained))}


class LevelUp(CharacterAction[Character]):
    title = _("A new level")
    button = _("Roll for hit points")
    topic = Topic.GROWTH
    rolls = True

    abilities = forms.TypedMultipleChoiceField(
        label=_("Raise three abilities"),
        choices=words.choices(words.ABILITIES),
        coerce=Ability,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def clean(self) -> None:
        if actor := self.holder:
            self.fields["abilities"].widget.choices = [
                (ability.value, format_html(RISE, words.ABILITIES[ability], signed(bonus), signed(bonus + 1)))
                for ability, bonus in growth.can_rise(actor.bonuses).items()
            ]

    def preview(self) -> str:
        level, _xp = growth.next_level(self.character.level, self.character.xp)
        return gettext(
            "Level %(level)s: %(level)sd8 is the new maximum HP, now %(hp)s. A lower roll still gives +1."
        ) % {"level": level, "hp": self.character.hp_max}

    def perform(self, turn: Turn) -> None:
        actor = self.character
        actor.require_able()
        level, xp = growth.next_level(actor.level, actor.xp)
        raised = growth.raised(actor.bonuses, self.cleaned_data["abilities"])
        always_rises = house_rules_of(self.campaign).level_hp_always_rises
        points = growth.roll_hit_points(actor.hp_max, level, turn.dice, always_rises=always_rises)
        turn.change(
            actor,
            level=level,
            xp=xp,
            hp_max=actor.hp_max + points.gain,
            hp=actor.hp + points.gain,
            **{ability.value: bonus for ability, bonus in raised.items()},
        )
        keep_if_veiled(turn, actor)
        turn.log("level_up", actor=actor, level=level, roll=points.roll, total=points.roll.total, gain=points.gain)
