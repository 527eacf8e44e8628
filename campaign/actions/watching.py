"""Opening a campaign to spectators. The players are told of it, but only the GM gets the address."""

from django.utils.translation import gettext_lazy as _

from campaign.actions.base import Action
from campaign.fields import FlagField
from campaign.models import Undoer, WatchLink
from campaign.turn import Turn


class ShareWatch(Action):
    title = _("Spectators")
    about = _("A link that is turned off never works again. Turning it on once more gives a new one.")
    gm_only = True
    works_in_archive = True
    undoer = Undoer.NOBODY

    on = FlagField(label=_("Anyone with the link may watch"), initial=True)

    def perform(self, turn: Turn) -> None:
        if self.cleaned_data["on"]:
            WatchLink.objects.get_or_create(campaign=self.campaign)
        else:
            WatchLink.objects.filter(campaign=self.campaign).delete()
        turn.log("share_watch", on=self.cleaned_data["on"])
