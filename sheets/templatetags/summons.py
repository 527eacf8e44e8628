from django import template
from django.apps import apps

from campaign.models import Campaign
from sheets.models import Summonable

register = template.Library()


@register.filter
def game_time(rounds: int, campaign: Campaign) -> str:
    model: type[Summonable] = apps.get_model(campaign.game_key, "Character")
    return model.time_in_words(rounds)
