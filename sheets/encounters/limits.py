"""How much a GM may prepare. docs/api.md lists these for users."""

from campaign.models import Campaign
from rules.errors import Refusal, gettext_noop

ENCOUNTERS = 500
FOES = 100
RANDOM_TABLES = 100


def require_few_prepared(campaign: Campaign) -> None:
    if campaign.encounters.filter(archived=False).count() > ENCOUNTERS:
        raise Refusal(gettext_noop("The limit of encounters in one campaign is %(limit)s."), limit=ENCOUNTERS)
    if campaign.random_tables.filter(archived=False).count() > RANDOM_TABLES:
        raise Refusal(gettext_noop("The limit of random tables in one campaign is %(limit)s."), limit=RANDOM_TABLES)
