from typing import Any

from campaign.actions.editing import R
from campaign.models import Row
from campaign.turn import Turn
from rules.fateclock import growth
from rules.fateclock.stats import STATS
from sheets.actions import characters
from sheets.fateclock import wounds
from sheets.fateclock.actions.growth import set_xp
from sheets.fateclock.models import Character


class Edit(characters.Edit[Character]):
    tallies = (*characters.Edit.tallies, "sp")

    def set_up(self) -> None:
        super().set_up()
        self.order_fields(["actor", "name", *STATS, "ac_base", "hp", "sp", "hp_base", "sp_base", "xp", "level"])

    def clean(self) -> None:
        super().clean()
        if not self.errors:
            for name, message in self.edited(self.character).overflowing(self.values).items():
                self.add_error(name, message)

    def edited(self, row: R) -> R:
        """HP and SP that were not set come down with a lowered maximum, and EXP and rewards follow the level."""
        edited: Any = super().edited(row)
        actor = self.character
        edited.rewards_owed = growth.owed_at(edited.level, was=actor.level, owed=actor.rewards_owed)
        if edited.level != actor.level and "xp" not in self.values:
            edited.xp = growth.xp_within(edited.level, edited.xp)
        for pool in {"hp", "sp"} - self.values.keys():
            setattr(edited, pool, min(getattr(edited, pool), getattr(edited, f"{pool}_max")))
        return edited  # type: ignore[no-any-return]

    @property
    def helps_the_fallen(self) -> bool:
        return super().helps_the_fallen or (self.values.get("sp", 0) > 0 and self.character.has_fainted)

    def save(self, turn: Turn, row: Row) -> None:
        actor, edited, values = self.character, self.edited(self.character), self.values
        if values.keys() & set(actor.secret_fields):
            turn.keep_from_players()
        if lapsed := actor.rewards_owed - edited.rewards_owed:
            turn.note(rewards_lapsed=lapsed)
        before, growing = actor.pools, {"xp": edited.xp, "rewards_owed": edited.rewards_owed}
        # One write, because the database holds HP and SP to their maximums at every step.
        turn.change(actor, **values | actor.columns_for(edited.pools) | growing)
        wounds.follow_pools(turn, actor, before)
        if "xp" in values:
            turn.note(rise=set_xp(turn, actor, actor.xp))
