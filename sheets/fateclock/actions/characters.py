from typing import Any

from campaign.actions.editing import R
from campaign.models import Row
from campaign.turn import Turn
from rules.fateclock.stats import STATS
from sheets.actions import characters
from sheets.fateclock.actions.growth import set_xp
from sheets.fateclock.models import Character


class Edit(characters.Edit[Character]):
    def set_up(self) -> None:
        super().set_up()
        self.order_fields(["actor", "name", *STATS, "ac_base", "hp", "sp", "hp_base", "sp_base", "xp", "level"])

    def edited(self, row: R) -> R:
        """HP and SP that were not set come down with a lowered maximum, and unclaimed rewards with the level."""
        edited: Any = super().edited(row)
        edited.rewards_owed = min(edited.rewards_owed, edited.level - 1)
        for pool in {"hp", "sp"} - self.values.keys():
            setattr(edited, pool, min(getattr(edited, pool), getattr(edited, f"{pool}_max")))
        return edited  # type: ignore[no-any-return]

    def save(self, turn: Turn, row: Row) -> None:
        actor, edited, values = self.character, self.edited(self.character), self.values
        if values.keys() & set(actor.secret_fields):
            turn.keep_from_players()
        # One write, because the database holds HP and SP to their maximums at every step.
        turn.change(actor, **values | actor.columns_for(edited.pools), rewards_owed=edited.rewards_owed)
        if "xp" in values:
            turn.note(rise=set_xp(turn, actor, actor.xp))
