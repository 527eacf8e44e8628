"""Putting a campaign away, and taking it out again. Each is the other's way back, so neither is undone."""

from django.utils.translation import gettext_lazy as _

from campaign.actions.base import Action
from campaign.models import Undoer
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop


class ArchiveCampaign(Action):
    title = _("Archive this campaign?")
    about = _("Everything can still be read and downloaded, but nobody can play until you restore it.")
    button = _("Into the archive")
    gm_only = True
    undoer = Undoer.NOBODY

    def perform(self, turn: Turn) -> None:
        turn.write(self.campaign, archived=True)
        turn.log("archive_campaign")


class RestoreCampaign(Action):
    title = _("Restore this campaign?")
    button = _("Restore from the archive")
    gm_only = True
    undoer = Undoer.NOBODY
    works_in_archive = True

    def perform(self, turn: Turn) -> None:
        if not self.campaign.archived:
            raise Refusal(gettext_noop("This campaign is not archived."))
        turn.write(self.campaign, archived=False)
        turn.log("restore_campaign")
