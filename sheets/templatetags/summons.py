from django import template
from django.apps import apps

from campaign.live.touched import FRAME, version_of
from campaign.models import Campaign
from campaign.pages import fragments
from sheets.models import Character, Summonable
from sheets.party import Party

register = template.Library()


@register.filter
def game_time(rounds: int, campaign: Campaign) -> str:
    model: type[Summonable] = apps.get_model(campaign.game_key, "Character")
    return model.time_in_words(rounds)


@register.simple_tag
def summons_of(party: Party[Character], summoner: Character) -> list[Summonable]:
    """Most have none, and remembering that spares their sheets the loading of the whole party."""
    name, version = f"summons:{summoner.pk}", version_of(party.campaign, FRAME)
    if not fragments.latest(party.member, name, version, lambda: bool(party.summons_of(summoner))):
        return []
    return [each for each in party.summons_of(summoner) if each.is_open_to(party.member)]
