from typing import Any

from django import template

from grimuar.accounts.models import User
from grimuar.notices.models import Mute, Via
from grimuar.notices.telegram import api

register = template.Library()


@register.simple_tag
def notices_of(user: User) -> dict[str, Any]:
    """What the profile shows: where the user's notices go, and a switch for each campaign in each channel in use."""
    recipients = [each for each in user.recipients.all() if each.channel != Via.TELEGRAM or api.is_set_up()]
    in_use = [channel for channel in Via if any(each.channel == channel and not each.is_gone for each in recipients)]
    seats = user.memberships.filter(campaign__archived=False).values_list("campaign_id", "campaign__name")
    muted = set(Mute.objects.filter(member__user=user).values_list("channel", "member__campaign_id")) if in_use else ()
    return {
        "recipients": recipients,
        "offers_telegram": api.is_set_up() and Via.TELEGRAM not in in_use,
        "switches": [
            (channel, [(f"{channel}-{pk}", name, (channel, pk) not in muted) for pk, name in seats])
            for channel in in_use
            if seats
        ],
    }
