from campaign.actions import log
from campaign.turn import Turn
from sheets import later_work
from sheets.actions.base import SheetAction
from sheets.actions.rounds import let_time_pass
from sheets.battlemap.undoing import settle
from sheets.library import staging
from sheets.models.character import AT_TABLE
from sheets.party import C
from sheets.transfer.soundness import require_within_limits


class Undo(SheetAction[C], log.Undo):
    """What comes back may find its place taken, and a campaign past its limits could not be imported again."""

    def perform(self, turn: Turn) -> None:
        let_time_pass(turn)  # what is undone may be a round's end
        super().perform(turn)
        later_work.require_none_since(self.party, self.earlier)
        if self.earlier.kind == staging.KIND:
            staging.withdraw(self.party, self.earlier)
        settle(turn, self.party, self.earlier)
        # An item that goes back to its giver fills a sheet that the event may not have named.
        at_table = self.party.rows.filter(role__in=AT_TABLE).values_list("pk", flat=True)
        changed = [*at_table, *self.earlier.mentions.values_list("character", flat=True)]
        require_within_limits(self.campaign, self.party.model, self.party.rows.filter(pk__in=changed))
