from campaign.turn import Turn
from sheets.battlemap import tokens
from sheets.rogues.actions.base import spend_action
from sheets.rogues.models import Character


class Move(tokens.Move[Character]):
    def pay(self, turn: Turn) -> None:
        spend_action(turn, self.party.scene, self.character)
