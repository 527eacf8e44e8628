"""A campaign that is being imported: it has no members yet, so nobody can see it."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.access import Visitor
from campaign.games import Game
from campaign.log import index
from campaign.models import Campaign, Invite, Member
from campaign.transfer import tickets, values
from campaign.transfer.document import unknown_field
from campaign.transfer.flaws import Flaw, at
from campaign.transfer.schema import CAMPAIGN_COLUMNS, Model

# An import that has stored nothing for this long was killed, and its rows may be deleted.
SILENCE = timedelta(minutes=10)


class Draft:
    def __init__(self, game: Game, record: Any) -> None:
        given = values.read_fields(CAMPAIGN_COLUMNS, record)
        with at("house_rules"):
            given["house_rules"] = house_rules(game, given.get("house_rules", {}))
        self.campaign = Campaign.objects.create(**given, game_key=game.key, discard_at=_deadline())
        self.party = game.party(Member(campaign=self.campaign, is_gm=True))
        # By model, the primary key that each id of the file was given.
        self.keys: dict[Model, dict[int, int]] = defaultdict(dict, {Campaign: {1: self.campaign.pk}})

    def key(self, model: Model, given: Any) -> int:
        """The only way from a number in the file to a row, so that none can lead out of this campaign."""
        if (pk := self.keys[model].get(values.a_number(given))) is None:
            raise Flaw(_("This refers to number %(number)s, which is not in the file.") % {"number": given})
        return pk

    @contextmanager
    def storing(self) -> Iterator[None]:
        """One short write, which also shows that the import is alive."""
        with transaction.atomic():
            if not Campaign.objects.filter(pk=self.campaign.pk, discard_at__gt=timezone.now()).update(
                discard_at=_deadline()
            ):
                raise tickets.given_up()
            yield

    def open_to(self, user: Visitor, version: int) -> Member:
        with self.storing():
            Campaign.objects.filter(pk=self.campaign.pk).update(discard_at=None, version=version)
            Invite.objects.create(campaign=self.campaign)
            index.catch_up_soon()
            return Member.objects.create(campaign=self.campaign, user_id=user.pk or 0, is_gm=True, seen=version)


def house_rules(game: Game, given: dict[str, Any]) -> dict[str, Any]:
    defaults = game.house_rules.defaults()
    for name, value in given.items():
        if name not in defaults:
            raise unknown_field(name)
        if type(value) is not type(defaults[name]):
            example = json.dumps(defaults[name], ensure_ascii=False)
            raise Flaw(_("Expected a value of the same kind as %(example)s.") % {"example": example}, name)
    form = game.house_rules(defaults | given)
    for name, errors in form.errors.items():
        raise Flaw(str(errors[0]), name)
    return given


def _deadline() -> datetime:
    return timezone.now() + SILENCE
