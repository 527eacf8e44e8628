from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField
from campaign.log.wording import in_words
from campaign.models import Campaign


class HouseRules(forms.Form):
    """A game subclasses this. Each field's `initial` is the default, and its help is the sentence that explains it."""

    players_enter_dice = FlagField(
        initial=False,
        label=_("Players may enter dice"),
        help_text=_("They can type in faces rolled on the forum or at the table; the log marks those plainly."),
    )
    players_track_xp = FlagField(
        initial=False,
        label=_("Players track their experience"),
        help_text=_("They can award and correct their own experience; every change shows in the log."),
    )

    @classmethod
    def defaults(cls) -> dict[str, Any]:
        return {name: field.initial for name, field in cls.base_fields.items()}


@dataclass(frozen=True)
class Explained:
    label: str
    sentence: str
    value: str
    is_default: bool


def explained(campaign: Campaign) -> list[Explained]:
    """A campaign's house rules, the game's own first."""
    rules, fields = campaign.rules, campaign.game.house_rules.base_fields
    return [
        Explained(str(field.label), str(field.help_text), in_words(field, rules[name]), rules[name] == field.initial)
        for name, field in sorted(fields.items(), key=lambda pair: pair[0] in HouseRules.base_fields)
    ]
