from sheets.actions import importing
from sheets.fateclock.actions.base import GameAction
from sheets.fateclock.models import Character
from sheets.models import Entry


class ImportCharacter(GameAction, importing.ImportCharacter[Character]):
    def prepare(self, hero: Character, entries: list[Entry]) -> None:
        """Turns are counted afresh here, so the dying have their whole time to be saved."""
        hero.declared_dead &= hero.hp <= 0
        hero.fell_on_turn = self.party.scene.turn if hero.status == "dying" else None
