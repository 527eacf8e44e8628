from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign import games, limits
from campaign.errors import Rejected
from campaign.fields import TextField


def game_choices() -> list[tuple[str, Any]]:
    return [(game.key, game.title) for game in games.registry.values()]


class NewCampaignForm(forms.Form):
    name = TextField(label=_("Campaign name"), max_length=limits.NAME)
    game = forms.ChoiceField(label=_("Game"), choices=game_choices, widget=forms.RadioSelect)
    house_rules = forms.Field(label=_("House rules"), required=False, widget=forms.HiddenInput)

    def clean_house_rules(self) -> dict[str, Any]:
        given = self.cleaned_data["house_rules"]
        if given in (None, "") or "game" not in self.cleaned_data:
            return {}
        form = games.registry[self.cleaned_data["game"]].house_rules
        if not isinstance(given, dict) or not given.keys() <= form.base_fields.keys():
            message = _("This game's house rules are: %(names)s.")
            raise ValidationError(message, params={"names": ", ".join(form.base_fields)})
        rules = form(form.defaults() | given)
        if not rules.is_valid():
            raise ValidationError(Rejected.by_form(rules).message)
        return rules.cleaned_data
