"""A campaign that is ready to play."""

from django.utils.translation import gettext as _

from campaign.models import Member
from campaign.play import play


def fill(member: Member) -> None:
    play(member.user, member.campaign_id, "create", {"name": _("Goblin"), "role": "foe"})
