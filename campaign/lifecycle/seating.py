"""Starting a campaign and taking a seat at one."""

from typing import Any

from django.db import transaction
from django.db.models import F
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.access import Visitor, member_or_404
from campaign.actions.members import Join
from campaign.models import Campaign, Invite, Member
from campaign.play import play


@transaction.atomic
def start_campaign(user: Visitor, name: str, game: str, house_rules: dict[str, Any] | None = None) -> Member:
    campaign = Campaign(name=name, game_key=game, house_rules=house_rules or {})
    campaign.house_rules = campaign.rules
    campaign.save()
    Invite.objects.create(campaign=campaign)
    member = Member.objects.create(campaign=campaign, user_id=user.pk or 0, is_gm=True)
    campaign.game.party(member).set_up()
    return member


@transaction.atomic
def start_sample(user: Visitor, game: str) -> Member:
    member = start_campaign(user, _("Sample campaign"), game)
    member.campaign.game.sample(member)
    return member


@transaction.atomic
def join(user: Visitor, code: str) -> Member:
    """Seat a player, unless they are at the table already."""
    # The lock comes first, so that a double click or a renewed link can't slip in between.
    Campaign.objects.filter(invite__code=code).update(version=F("version"))
    campaign = get_object_or_404(Campaign, invite__code=code)
    _member, is_new = Member.objects.get_or_create(
        campaign=campaign, user_id=user.pk or 0, defaults={"seen": campaign.version}
    )
    if is_new:
        play(user, campaign.pk, Join, {})
    return member_or_404(user, campaign.pk)
