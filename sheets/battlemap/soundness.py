"""What an import or an undo must leave true of the maps."""

from collections import Counter

from django.db.models import Count

from campaign.models import Campaign
from rules.errors import Refusal, gettext_noop
from rules.grid import Grid
from sheets.models import Token


def require_sound_maps(campaign: Campaign) -> None:
    maps = list(campaign.battlemaps.filter(archived=False).values_list("on_table", "encounter"))
    if not maps:
        return
    if max(Counter(None if on_table else encounter for on_table, encounter in maps).values()) > 1:
        raise Refusal(
            gettext_noop("The table has room for one map, and so has an encounter. Put the other away first.")
        )
    tokens = Token.objects.filter(battlemap__campaign=campaign, archived=False)
    if tokens.order_by().values("battlemap", "character").annotate(count=Count("pk")).filter(count__gt=1).exists():
        raise Refusal(gettext_noop("A character has only one token on a map."))
    for token in tokens.exclude(square="").select_related("battlemap").defer("battlemap__walls").iterator():
        Grid(token.battlemap.width, token.battlemap.height).require_inside(token.at)
