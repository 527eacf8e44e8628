"""Who sits at the table. These are logged but not undone: each has its own way back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign import live
from campaign.actions.base import Action
from campaign.errors import GONE
from campaign.fields import FlagField, as_id
from campaign.models import Invite, Member, Undoer
from campaign.models.table import new_code
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop

if TYPE_CHECKING:
    from campaign.play import Played


class MemberField(forms.Field):
    """One of a campaign's members, by user id."""

    def __init__(self, campaign_id: int) -> None:
        members = Member.objects.filter(campaign_id=campaign_id).select_related("user")
        self.members = {member.user_id: member for member in members}
        super().__init__(label=_("Player"), widget=forms.Select(choices=list(self.members.items())))

    def to_python(self, value: Any) -> Member | None:
        if value in self.empty_values:
            return None
        if (member := self.members.get(as_id(value))) is None:
            raise ValidationError(_("There is no such player at this table."), code=GONE)
        return member


class SeatAction(Action):
    undoer = Undoer.NOBODY


class Join(SeatAction):
    def perform(self, turn: Turn) -> None:
        turn.log("join", player=str(self.member))


class Leave(SeatAction):
    title = _("Leave this campaign?")
    about = _("Your characters and their history stay with the GM. To come back you will need an invite.")
    button = _("Leave")
    works_in_archive = True

    def perform(self, turn: Turn) -> None:
        unseat(self.member)
        turn.log("leave", player=str(self.member))

    @classmethod
    def next_url(cls, played: Played) -> str:
        return reverse("home")


class MemberAction(SeatAction):
    gm_only = True
    settled: ClassVar[tuple[str, ...]] = ("player",)

    def set_up(self) -> None:
        self.fields["player"] = MemberField(self.campaign.pk)

    def subtitle(self) -> str:
        return str(self.cleaned_data.get("player", ""))


class RemovePlayer(MemberAction):
    title = _("Remove this player?")
    about = _("Their characters stay. Renew the invite link too, or they can come back by the old one.")
    button = _("Remove")

    def perform(self, turn: Turn) -> None:
        unseat(self.cleaned_data["player"])
        turn.log("remove_player", player=str(self.cleaned_data["player"]))


class SetGm(MemberAction):
    title = _("Change who is a GM?")
    about = _("A GM sees every secret and can change every sheet.")
    settled = ("player", "is_gm")

    is_gm = FlagField(label=_("GM"), initial=True)

    @property
    def button(self) -> str:  # type: ignore[override]  # it depends on which way the change goes
        return str(_("Make them a GM") if self.cleaned_data.get("is_gm") else _("Make them a player"))

    def perform(self, turn: Turn) -> None:
        player, is_gm = self.cleaned_data["player"], self.cleaned_data["is_gm"]
        if not is_gm:
            require_another_gm(player)
        Member.objects.filter(pk=player.pk).update(is_gm=is_gm)
        turn.log("set_gm", player=str(player), is_gm=is_gm)


class RenewInvite(SeatAction):
    title = _("Renew the invite link?")
    about = _("The old link stops working. Those who have joined stay.")
    button = _("Renew")
    gm_only = True

    def perform(self, turn: Turn) -> None:
        Invite.objects.filter(campaign=self.campaign).update(code=new_code())
        turn.keep_from_players()
        turn.log("renew_invite")


def require_another_gm(member: Member) -> None:
    if not Member.objects.filter(campaign_id=member.campaign_id, is_gm=True).exclude(pk=member.pk).exists():
        raise Refusal(gettext_noop("A campaign needs a GM: make somebody else one first."))


def unseat(member: Member) -> None:
    require_another_gm(member)
    Member.objects.filter(pk=member.pk).delete()
    live.dismiss(member.campaign_id, member.user_id)
