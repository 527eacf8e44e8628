from typing import ClassVar

from campaign.turn import Turn
from rules.fateclock import combat, health
from sheets.actions.base import CharacterAction, SheetAction
from sheets.fateclock import grains
from sheets.fateclock.models import Character
from sheets.fateclock.party import FateClockParty


class GameAction(SheetAction[Character]):
    party: FateClockParty


class Deed(GameAction, CharacterAction[Character]):
    """What a character does. A hero's takes one of the round's actions, and drops a grain."""

    rolls = True
    takes_action: ClassVar[bool] = True

    def do(self, turn: Turn) -> None:
        raise NotImplementedError

    def perform(self, turn: Turn) -> None:
        self.character.require_able()
        with turn.limit():
            self.require_unbarred()
        if self.takes_action and self.party.scene.in_fight:
            self._spend_action(turn)
        self.do(turn)
        grains.drop(turn, self.character, rolled=bool(turn.dice.thrown))

    def _spend_action(self, turn: Turn) -> None:
        actor = self.character
        with turn.limit():
            self.require_action()
        # Of the others, the table only shows whether they have acted.
        turn.change(actor, actions_used=actor.actions_used + 1 if actor.is_hero else 1)

    def require_unbarred(self) -> None:
        self.character.require_awake()
        if self.takes_action:
            health.require_turn(self.character.name, missed=self.character.misses_turn)

    def require_action(self) -> None:
        if self.takes_action and self.character.counts_actions:
            combat.require_action(self.character.stars, self.character.actions_used)

    def require_ready(self) -> None:
        self.character.require_able()
        self.require_unbarred()
        self.require_action()

    def preview(self) -> str:
        self.require_ready()
        return self.forecast()

    def forecast(self) -> str:
        return ""
