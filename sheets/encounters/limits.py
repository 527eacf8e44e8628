"""How much a GM may prepare. docs/api.md lists these for users."""

from typing import Any

from django.db.models import Count, Sum
from django.db.models.functions import Length

from campaign.models import Campaign
from rules.errors import Refusal, gettext_noop

ENCOUNTERS = 500
FOES = 100
RANDOM_TABLES = 100
# Characters in all of their texts, which the API's campaign gives at once.
TEXT = 5_000_000


def require_few_prepared(campaign: Campaign) -> None:
    encounters, in_encounters = _measure(campaign.encounters)
    tables, in_tables = _measure(campaign.random_tables)
    if encounters > ENCOUNTERS:
        raise Refusal(gettext_noop("The limit of encounters in one campaign is %(limit)s."), limit=ENCOUNTERS)
    if tables > RANDOM_TABLES:
        raise Refusal(gettext_noop("The limit of random tables in one campaign is %(limit)s."), limit=RANDOM_TABLES)
    if in_encounters + in_tables > TEXT:
        message = gettext_noop("The limit of text in a campaign's encounters and tables is %(limit)s characters.")
        raise Refusal(message, limit=TEXT)


def _measure(rows: Any) -> tuple[int, int]:
    """How many there are, and the length of their texts."""
    lengths = {f"{name}_length": Sum(Length(name), default=0) for name in rows.model.long_fields}
    totals = rows.filter(archived=False).aggregate(count=Count("pk"), **lengths)
    return totals.pop("count"), sum(totals.values())
