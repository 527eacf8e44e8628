from typing import Any

from django import template
from django.db.models import QuerySet

from campaign.models import Campaign
from sheets.encounters import contents
from sheets.models import Character
from sheets.party import Party

register = template.Library()


@register.filter
def encounters_at_hand(party: Party[Character]) -> QuerySet[Any]:
    return contents.at_hand(party)


@register.filter
def has_random_tables(campaign: Campaign) -> bool:
    return campaign.random_tables.filter(archived=False).exists()
