from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from campaign.models import Wait, Why
from sheets.fateclock.models import Character
from sheets.waiting.state import Waiting

if TYPE_CHECKING:
    from sheets.fateclock.party import FateClockParty

PROMPTS = {
    "omen": _("the Fate Clock has struck"),
    "death": _("help has not come in time"),
    "spirit": _("SP fell to 0"),
}


class FateClockWaiting(Waiting[Character]):
    party: FateClockParty
    round_kinds = ("start_fight", "end_round")

    def work_out(self) -> list[Wait]:
        if self.party.scene.in_fight:
            # An effect may take a turn away. Foes' are read only until one is found that can act.
            self.party.load_lists(self.party.heroes, ["effects"])
        return super().work_out()

    def of_the_game(self) -> Iterator[Wait]:
        prompt = partial(self.wait, Why.PROMPT, for_gm=True, is_secret=True)
        for omen in self.party.omens:
            yield prompt(matter="omen", about=omen.pk, path=f"#omen-{omen.pk}")
        for matter, characters in (("death", self.party.past_saving), ("spirit", self.party.broken)):
            for each in characters:
                yield prompt(each, matter=matter, path=f"#{matter}-{each.pk}")

    def has_level_due(self, character: Character) -> bool:
        return character.rewards_owed > 0

    def is_yet_to_act(self, character: Character) -> bool:
        return character.status == "ok" and not _is_spent(character) and character.actions_left > 0

    def readiness(self, character: Character) -> object:
        return character.status, character.spirit_broken, _is_spent(character)


def _is_spent(character: Character) -> bool:
    """Only a hero's actions are counted. Anybody else has acted or has not."""
    return character.actions_used >= (character.actions if character.is_hero else 1)
