"""What the pages take for granted of a party, and so an import or an undo must leave it with."""

from collections import Counter
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from campaign import limits
from campaign.models import Campaign, Change
from campaign.transfer.flaws import Flaw, at, brief
from rules.errors import Refusal, gettext_noop
from sheets.battlemap.soundness import require_sound_maps
from sheets.encounters.limits import require_few_prepared
from sheets.library import shelves
from sheets.models import Character, Portrait, Role
from sheets.models.character import IN_LIBRARY, PREPARED


def require_sound(campaign: Campaign, model: type[Character]) -> None:
    characters = model._default_manager.filter(campaign=campaign)
    changes = Change.objects.filter(model=model._meta.label_lower, row__in=characters.values("pk"))
    _require_stash(characters, changes)
    _require_pictures(campaign, characters)
    with at("characters"):
        require_within_limits(campaign, model, characters)
    _require_masters(characters)
    with at("battlemaps"):
        require_sound_maps(campaign)


def require_within_limits(campaign: Campaign, model: type[Character], changed: QuerySet[Any]) -> None:
    """Only the limits that the `changed` characters count toward, so that an undo at the table passes the library."""
    model.require_seats(campaign)
    require_few_prepared(campaign)
    roles = set(changed.order_by().values_list("role", flat=True).distinct())
    if roles.intersection(IN_LIBRARY):
        shelves.require_room(model, campaign)
    if roles.intersection(PREPARED):
        model.require_waiting_room(campaign)
    counts: Counter[tuple[int, str]] = Counter()
    for name in model.lists:
        entries: QuerySet[Any] = model.list_model(name)._default_manager.filter(
            Q(character__in=changed), archived=False
        )
        for pk, holder, count in entries.order_by().values_list("character", "character__name").annotate(Count("pk")):
            counts[pk, holder] += count
    for (_pk, holder), count in counts.items():
        if count > limits.ENTRIES:
            message = gettext_noop("%(name)s: The limit of entries on one sheet is %(limit)s.")
            raise Refusal(message, name=holder, limit=limits.ENTRIES)


def _require_stash(characters: QuerySet[Any], changes: QuerySet[Change]) -> None:
    """Nor may an undo take it away."""
    stashes = list(characters.filter(role=Role.STASH)[:2])
    if (
        len(stashes) != 1
        or stashes[0].archived
        or stashes[0].hidden
        or changes.filter(row=stashes[0].pk, field__in=("role", "archived", "hidden")).exists()
    ):
        raise Flaw(_("A campaign has exactly one stash, which is never hidden or removed."), "characters")


def _require_masters(characters: QuerySet[Any]) -> None:
    """Each row was checked as it came, but masters are linked only once all have."""
    for follower in characters.exclude(master=None).select_related("master").iterator():
        try:
            follower.clean()
        except ValidationError as error:
            raise Flaw(f"{follower.name}: {error.messages[0]}", "characters") from None


def _require_pictures(campaign: Campaign, characters: QuerySet[Any]) -> None:
    """Those that an undo would bring back too."""
    named: set[Any] = set()
    holders: list[tuple[QuerySet[Any], str]] = [
        (characters, "portrait"),
        (campaign.encounters.all(), "picture"),
        (campaign.battlemaps.all(), "picture"),
    ]
    for rows, field in holders:
        replaced = Change.objects.filter(model=rows.model._meta.label_lower, row__in=rows.values("pk"), field=field)
        named |= {*rows.values_list(field, flat=True), *replaced.values_list("before", flat=True)}
    stored = {"", *Portrait.objects.filter(campaign=campaign).values_list("digest", flat=True)}
    shown = campaign.events.filter(facts__has_key="picture").values_list("facts__picture", flat=True)
    if lost := {str(fact.get("digest")) for fact in shown if isinstance(fact, dict)} - stored:
        raise Flaw(_("The picture “%(digest)s” is not in the file.") % {"digest": brief(min(lost))}, "portraits")
    if lost := named - stored:
        raise Flaw(_("The portrait “%(digest)s” is not in the file.") % {"digest": brief(min(lost))}, "portraits")
