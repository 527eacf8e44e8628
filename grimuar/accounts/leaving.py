"""Deleting an account. The log keeps its entries, and no campaign is left without a GM."""

from typing import Any

from django import forms
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext_lazy as _

from campaign.actions.members import Leave, SetGm
from campaign.lifecycle import discarding
from campaign.models import Campaign, Member
from campaign.play import play
from grimuar.accounts.forms import ConfirmPasswordForm
from grimuar.accounts.models import User

DELETE = "delete"


class HandOver(SetGm):
    works_in_archive = True


class DeleteAccountForm(ConfirmPasswordForm):
    """Asks what becomes of each campaign where others play and this user is the only GM. There is no default:
    one answer shows somebody every secret, and the other ends their game."""

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(user, data)
        self.alone: list[Campaign] = []
        for seat in user.memberships.select_related("campaign").prefetch_related("campaign__members__user"):
            others = [member for member in seat.campaign.members.all() if member != seat]
            if not others:
                self.alone.append(seat.campaign)
            elif not any(member.is_gm for member in others):
                self.fields[_question(seat.campaign)] = _fate_field(seat.campaign, others)
        self.fields["password"] = self.fields.pop("password")

    @transaction.atomic
    def save(self) -> None:
        """Raises `Rejected`, and changes nothing, if a table has changed since the form was made."""
        Campaign.objects.filter(members__user=self.user).update(version=F("version"))  # the lock
        for seat in self.user.memberships.select_related("campaign"):
            fate = self.cleaned_data.get(_question(seat.campaign))
            if fate == DELETE or not seat.campaign.members.exclude(pk=seat.pk).exists():
                discarding.discard(seat.campaign)
                continue
            if fate:
                play(self.user, seat.campaign_id, HandOver, {"player": fate})
            play(self.user, seat.campaign_id, Leave, {})
        self.user.delete()


def _question(campaign: Campaign) -> str:
    return f"campaign_{campaign.pk}"


def _fate_field(campaign: Campaign, players: list[Member]) -> forms.ChoiceField:
    heirs = [(player.user_id, _("New GM: %(player)s") % {"player": player}) for player in players]
    return forms.ChoiceField(
        label=_("What becomes of “%(name)s”?") % {"name": campaign.name},
        help_text=_("You are its only GM. The new one will see every secret."),
        choices=[*heirs, (DELETE, _("Delete it for everyone"))],
        widget=forms.RadioSelect,
        error_messages={"required": _("Say what becomes of this campaign.")},
    )
