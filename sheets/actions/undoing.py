from campaign.actions import log
from campaign.turn import Turn
from sheets.actions.base import SheetAction
from sheets.actions.rounds import let_time_pass
from sheets.party import C
from sheets.transfer.soundness import require_within_limits


class Undo(SheetAction[C], log.Undo):
    """What comes back may find its place taken, and a campaign past its limits could not be imported again."""

    def perform(self, turn: Turn) -> None:
        let_time_pass(turn)  # what is undone may be a round's end
        super().perform(turn)
        require_within_limits(self.campaign, self.party.model)
