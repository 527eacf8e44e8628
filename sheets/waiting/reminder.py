from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaign.live import waiting
from sheets.forum.formats import Block
from sheets.forum.posts import Composer
from sheets.forum.views import previewed


@previewed
def reminder(composer: Composer) -> dict[str, Any]:
    """For the forum, so it holds no secret, whoever copies it."""
    party = composer.party
    waits = [wait for wait in waiting.shown_to(party.member) if not wait.is_secret]
    context = {"waits": waits, "url": composer.origin + party.campaign.url}
    return {"heading": _("A reminder"), "blocks": [Block(render_to_string("waiting/reminder.html", context))]}
