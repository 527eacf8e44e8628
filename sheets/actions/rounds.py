"""The passing of rounds, as far as the games agree on it."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.models import Topic
from campaign.turn import Turn
from sheets.actions.base import CharacterAction, SheetAction
from sheets.actions.summons import run_down_summons
from sheets.party import C, Party


def let_time_pass(turn: Turn) -> None:
    """Time changes what others have put on their sheets, so it may change more rows than other actions."""
    turn.most_rows = limits.ROWS_OF_TIME


def run_down_effects(turn: Turn, party: Party[C], passed: Any) -> None:
    """`passed` is in the game's own measure of time."""
    let_time_pass(turn)
    party.load_lists(party.in_play, ["effects"])
    with turn.batch():
        for character in party.in_play:
            for effect in character.running_effects:
                if (left := effect.after(passed)) is None:
                    turn.remove(effect)
                else:
                    turn.change(effect, **left)
    run_down_summons(turn, party, passed)


def leave_fight(turn: Turn, party: Party[C]) -> None:
    let_time_pass(turn)
    turn.change(party.scene, round=0, first_side=None)
    for character in party.in_play:
        turn.change(character, **character.out_of_fight)


class Act(CharacterAction[C]):
    """An action that needs no dice. A game adds what it costs."""

    topic = Topic.COMBAT

    def perform(self, turn: Turn) -> None:
        self.character.require_able()
        turn.log("act", actor=self.character)


class EndFight(SheetAction[C]):
    title = _("End the fight?")
    button = _("End the fight")
    topic = Topic.COMBAT
    gm_only = True

    def perform(self, turn: Turn) -> None:
        turn.log("end_fight", rounds=self.party.scene.round)
        leave_fight(turn, self.party)
