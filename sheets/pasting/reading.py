"""Reading a pasted sheet, for the page and the API alike."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, cast

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.errors import Rejected
from campaign.fields import TextField
from campaign.models import Member
from rules.errors import Refusal
from sheets.pasting.creation import CreateFromPost


class PasteForm(forms.Form):
    text = TextField(
        label=_("Your sheet"), widget=forms.Textarea, error_messages={"required": _("Paste the text of your sheet.")}
    )


@dataclass(frozen=True)
class Pasted:
    """`character` is the data of `create`, and `obstacle` is why that would be refused."""

    character: dict[str, Any]
    unread: list[str]
    obstacle: Rejected | None


def read_sheet(member: Member, text: str) -> Pasted:
    game = member.campaign.game
    if game.read_sheet is None:
        raise Rejected(HTTPStatus.NOT_FOUND, gettext("This game can't read a pasted sheet."))
    try:
        reading = game.read_sheet(member, text)
    except Refusal as refusal:
        raise Rejected.by_rule(refusal) from refusal
    create = cast("CreateFromPost[Any]", game.actions["create"](member, reading.character))
    return Pasted(reading.character, reading.unread, create.obstacle())
