"""Work that an undo would take away unseen, because it lies in other rows than those that the event changed."""

from typing import Any

from django.db.models import Max, Q, QuerySet

from campaign.models import Change, Event, Mention, Row
from rules.errors import Refusal, gettext_noop
from sheets.models import Battlemap, Encounter, Role, Token
from sheets.party import Party


def require_none_since(party: Party[Any], event: Event) -> None:
    """Tokens go with the map that the event brought, a map with its encounter, and wounds with their foes."""
    changes = list(event.changes.filter(field__in=("archived", "on_table", "role", "stage")))

    def rows(model: type[Row], field: str, before: object) -> list[int]:
        wanted = model._meta.label_lower, field, before
        return [change.row for change in changes if (change.model, change.field, change.before) == wanted]

    if maps := rows(Battlemap, "archived", None) + rows(Battlemap, "on_table", False):
        _require_unchanged(event, Token.objects.filter(battlemap__in=maps))
    if encounters := rows(Encounter, "archived", None):
        _require_unchanged(event, Battlemap.objects.filter(encounter__in=encounters))
    if started := rows(Encounter, "stage", Encounter.Stage.WAITING):
        # Its foes would go back to wait in one that is deleted.
        _require_unchanged(event, Encounter.objects.filter(pk__in=started, archived=True))
    if foes := rows(party.model, "role", Role.WAITING):
        require_unmentioned(event, party.rows.filter(pk__in=foes))


def _require_unchanged(event: Event, rows: QuerySet[Any]) -> None:
    _require_none(event, Change.objects.filter(model=rows.model._meta.label_lower, row__in=rows.values("pk")))


def require_unmentioned(event: Event, characters: QuerySet[Any]) -> None:
    """A later roll that changed nothing does not count."""
    about = Q(campaign_id=event.campaign_id, character__in=characters.values("pk"))
    _require_none(event, Mention.objects.filter(about, event__changes__isnull=False))


def _require_none(event: Event, traces: QuerySet[Change] | QuerySet[Mention]) -> None:
    standing = traces.filter(event__number__gt=event.number, event__undone=False).exclude(event__kind="undo")
    if number := standing.aggregate(latest=Max("event__number"))["latest"]:
        raise Refusal(gettext_noop("Entry #%(number)s has changed the same thing since. Undo it first."), number=number)
