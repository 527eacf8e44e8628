"""The course of a fight: its rounds, and the mood of the foes."""

from django.utils.translation import gettext_lazy as _

from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.rogues import effects, foes, rounds
from sheets.actions import rounds as shared
from sheets.actions.base import CharacterAction, SheetAction
from sheets.actions.ticking import tick_effects
from sheets.fields import CharacterField
from sheets.party import Party
from sheets.rogues.actions.base import spend_action
from sheets.rogues.actions.effects import harm_ahead
from sheets.rogues.models import Character
from sheets.rogues.wounds import shift_hp


def end_round(turn: Turn, party: Party[Character]) -> None:
    if party.scene.in_fight:
        tick_effects(turn, party, shift_hp)
        shared.run_down_effects(turn, party, effects.ROUND)


class Initiative(SheetAction[Character]):
    title = _("Initiative")
    about = _("A d6 starts the next round: on 1–3 the foes go first, on 4–6 the party.")
    button = _("Roll")
    topic = Topic.COMBAT
    gm_only = True
    rolls = True

    def perform(self, turn: Turn) -> None:
        scene = self.party.scene
        result = rounds.initiative(turn.dice)
        end_round(turn, self.party)
        turn.change(scene, round=scene.round + 1, rounds_played=scene.rounds_played + 1, first_side=result.first.value)
        turn.log("initiative", round=scene.round, first=result.first, roll=result.roll, total=result.roll.total)


class Act(shared.Act[Character]):
    title = _("Another action")
    about = _("A second move, or anything else that takes the turn's action and needs no dice.")
    button = _("Spend the action")
    more = ()

    def perform(self, turn: Turn) -> None:
        if not self.party.scene.in_fight:
            raise Refusal(gettext_noop("There is no fight going on."))
        super().perform(turn)
        spend_action(turn, self.party.scene, self.character)


class EndFight(shared.EndFight[Character]):
    def preview(self) -> str:
        return harm_ahead(self.party) if self.party.scene.in_fight else ""

    def perform(self, turn: Turn) -> None:
        end_round(turn, self.party)
        super().perform(turn)


class Morale(CharacterAction[Character]):
    title = _("Morale check")
    about = _("Morale breaks when 2d6 is above the rating.")
    button = _("Roll")
    topic = Topic.COMBAT
    gm_only = True
    rolls = True

    def perform(self, turn: Turn) -> None:
        actor = self.character
        actor.require_able()
        result = foes.morale(actor.morale, turn.dice)
        turn.log(
            "morale",
            actor=actor,
            roll=result.roll,
            total=actor.veil(result.roll.total),
            rating=actor.veil(actor.morale),
            success=result.holds,
        )


class Reaction(SheetAction[Character]):
    title = _("Reaction roll")
    about = _("2d6 for how a stranger takes to the party, from hostile to helpful.")
    button = _("Roll")
    topic = Topic.ROLLS
    gm_only = True
    rolls = True
    more = ()

    actor = CharacterField(label=_("Whose"), required=False, where=lambda each: not each.is_hero)

    def perform(self, turn: Turn) -> None:
        result = foes.reaction(turn.dice)
        actor = self.cleaned_data["actor"]
        turn.log("reaction", actor=actor, roll=result.roll, total=result.roll.total, attitude=result.attitude)
