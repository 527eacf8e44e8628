"""A campaign's file, written as it is sent."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib.auth import get_user_model
from django.db import connection
from django.db.models import BinaryField

from campaign.columns import CharacterColumn
from campaign.models import Campaign, Change, Event, Member, Mention, splices
from campaign.secrecy import Reader
from campaign.transfer import document, schema
from campaign.transfer.schema import CAMPAIGN_COLUMNS, EVENT_COLUMNS, Model, Table
from campaign.transfer.values import written

PAGE = 200


def campaign_file(gm: Member) -> Generator[str]:
    with _snapshot():
        yield from Export(gm).text()


@contextmanager
def _snapshot() -> Iterator[None]:
    """Read the database as of one moment and hold nobody up. On SQLite, `atomic` would take the write lock."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        is_sqlite = connection.vendor == "sqlite"
        cursor.execute("BEGIN DEFERRED" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


class Export:
    """Rows are numbered from 1 in each list, so that the file is the same wherever the campaign is kept."""

    def __init__(self, gm: Member) -> None:
        self.campaign = campaign = Campaign.objects.get(pk=gm.campaign_id, discard_at=None)
        self.events = Reader.of(gm).events(campaign).order_by("number")
        self.tables = {table.model._meta.label_lower: table for table in schema.tables(campaign.game_key)}
        changeable = [CAMPAIGN_COLUMNS, EVENT_COLUMNS, *(table.changeable for table in self.tables.values())]
        self.changeable = {
            (field.model._meta.label_lower, field.attname) for fields in changeable for field in fields.values()
        }
        self.character_model = campaign.game.party(gm).model
        self.ids: dict[Model, dict[int, int]] = {
            table.model: {pk: place for place, pk in enumerate(table.rows(campaign.pk).values_list("pk", flat=True), 1)}
            for table in self.tables.values()
        }

    def text(self) -> Iterator[str]:
        own = {name: written(field, getattr(self.campaign, name)) for name, field in CAMPAIGN_COLUMNS.items()}
        lists = {table.name: self._rows(table) for table in self.tables.values()}
        return document.write(document.CAMPAIGN, self.campaign.game, {"campaign": own}, lists | {"events": self._log()})

    def _rows(self, table: Table) -> Iterator[dict[str, Any]]:
        ids = self.ids[table.model]
        keys = list(ids)
        # A page of pictures would be too much to hold.
        at_once = 1 if any(isinstance(field, BinaryField) for field in table.columns.values()) else PAGE
        for start in range(0, len(keys), PAGE):
            rows = table.model._base_manager.filter(pk__in=keys[start : start + PAGE]).order_by("pk")
            for row in rows.values("pk", *table.columns).iterator(at_once):
                yield {"id": ids[row["pk"]]} | {
                    name: self._value(field, row[name]) for name, field in table.columns.items()
                }

    def _value(self, field: Any, value: Any) -> Any:
        if value is None or field.related_model is get_user_model():
            return None
        if isinstance(field, CharacterColumn):
            return self.ids[self.character_model][value]
        return self.ids[field.related_model][value] if field.is_relation else written(field, value)

    def _log(self) -> Iterator[dict[str, Any]]:
        after = 0
        while page := list(self.events.filter(number__gt=after).values("pk", *EVENT_COLUMNS)[:PAGE]):
            keys = [event["pk"] for event in page]
            changes, mentions = self._changes(keys), self._mentions(keys)
            for event in page:
                own = {name: written(field, event[name]) for name, field in EVENT_COLUMNS.items()}
                yield own | {"changes": changes[event["pk"]], "mentions": mentions[event["pk"]]}
            after = page[-1]["number"]

    def _changes(self, events: list[int]) -> dict[int, list[dict[str, Any]]]:
        found = defaultdict(list)
        changes = Change.objects.filter(event_id__in=events).order_by("event_id", "pk")
        for event, label, pk, column, *values in changes.values_list(
            "event_id", "model", "row", "field", "before", "after"
        ).iterator(PAGE):
            if (label, column) in self.changeable:
                found[event].append(self._change(label, pk, column, *values))
        return found

    def _change(self, label: str, pk: int, column: str, before: Any, after: Any) -> dict[str, Any]:
        model: Model
        if table := self.tables.get(label):
            model, name, row = table.model, table.name, self.ids[table.model][pk]
        elif label == Event._meta.label_lower:
            model, name, row = Event, "events", self.events.values_list("number", flat=True).get(pk=pk)
        else:
            model, name, row = Campaign, "campaign", 1
        field = model._meta.get_field(column)
        before, after = splices.shortened(field, before, after)  # Release 1.0 stored long texts whole.
        values = {"before": self._value(field, before), "after": self._value(field, after)}
        return {"table": name, "row": row, "field": field.name, **values}

    def _mentions(self, events: list[int]) -> dict[int, list[dict[str, Any]]]:
        found = defaultdict(list)
        mentions = Mention.objects.filter(event_id__in=events).order_by("event_id", "pk")
        for event, character, acted, unseen in mentions.values_list("event_id", "character", "acted", "unseen"):
            mention = {"character": self.ids[self.character_model][character], "acted": acted}
            found[event].append(mention | {"unseen": True} if unseen else mention)
        return found
