from collections.abc import Iterator

from campaign.facts import Difference
from campaign.models import Row, Wait, Why
from sheets.rogues import opportunities
from sheets.rogues.models import Character, Item
from sheets.waiting.state import Waiting


class RoguesWaiting(Waiting[Character]):
    round_kinds = ("initiative",)

    def of_the_game(self) -> Iterator[Wait]:
        for each in opportunities.still_open(self.party):
            yield self.wait(Why.OPPORTUNITY, each.attacker, about=each.pk, path=f"#opportunity-{each.pk}")

    def has_level_due(self, character: Character) -> bool:
        return character.levels_due > 0 and character.status == "ok"

    def readiness(self, character: Character) -> object:
        return character.status, character.acted_in

    def bears_on_waits(self, row: Row, difference: Difference) -> bool:
        """A provoked shot is open only to one who has something to shoot."""
        return bool(self.party.scene.in_fight) if isinstance(row, Item) else super().bears_on_waits(row, difference)
