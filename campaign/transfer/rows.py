"""Importing one table of a game: characters, items, the scene."""

from collections.abc import Iterator
from typing import Any

from django.db import IntegrityError, models, transaction
from django.utils.translation import gettext as _

from campaign.columns import CharacterColumn
from campaign.models import Campaign
from campaign.transfer import values
from campaign.transfer.document import BATCH_LETTERS, Document, Record
from campaign.transfer.draft import Draft
from campaign.transfer.flaws import Flaw, at
from campaign.transfer.schema import Table, target_of

BATCH = 100


class Rows:
    def __init__(self, draft: Draft, table: Table) -> None:
        self.draft = draft
        self.table = table
        self.keys = draft.keys[table.model]
        self.campaign_links = [field for field in table.model._meta.concrete_fields if field.related_model is Campaign]
        # A row may point at a later one of its own table, such as its master, so those links are set last.
        self.postponed: list[tuple[Record, str]] = []

    def load(self, file: Document) -> Iterator[int]:
        """Store every record, telling how many after each batch."""
        for batch in _batches(file.records(self.table.name)):
            rows = [self._row(record) for record in batch]
            with self.draft.storing():
                self._insert(batch, rows)
            self.keys.update((record.value["id"], row.pk) for record, row in zip(batch, rows, strict=True))
            yield len(batch)
        for record, name in self.postponed:
            self._link(record, name)
        if not self.keys and any(link.one_to_one for link in self.campaign_links):
            raise values.missing(self.table.name)

    def _row(self, record: Record) -> models.Model:
        with at(self.table.name, record.index, line=record.line):
            given = values.read_fields(self.table.columns, record.value, besides=["id"])
            with at("id"):
                self._reserve(record.value.get("id"))
            row = self.table.model(**{link.name: self.draft.campaign for link in self.campaign_links})
            for name, value in given.items():
                self._set(row, record, name, value)
            row.clean()
            return row

    def _reserve(self, given: Any) -> None:
        if values.a_number(given, low=1) in self.keys:
            raise Flaw(_("Number %(number)s is used twice.") % {"number": given})
        self.keys[given] = 0

    def _set(self, row: models.Model, record: Record, name: str, value: Any) -> None:
        field = self.table.columns[name]
        if isinstance(field, CharacterColumn) and not (value is None and field.null):
            with at(name):
                setattr(row, name, self.draft.key(self.draft.party.model, value))
        elif not field.is_relation or value is None:
            setattr(row, name, value)
        elif field.related_model is self.table.model:
            self.postponed.append((Record(record.index, record.line, {"id": record.value["id"], name: value}), name))
        else:
            with at(name):
                setattr(row, field.attname, self.draft.key(target_of(field), value))

    def _insert(self, batch: list[Record], rows: list[models.Model]) -> None:
        try:
            with transaction.atomic():
                self.table.model._base_manager.bulk_create(rows)
        except IntegrityError:
            # The database does not say which row it refused, so it gets them again one by one.
            for record, row in zip(batch, rows, strict=True):
                try:
                    row.save(force_insert=True)
                except IntegrityError:
                    cause = _("This repeats an earlier record, or its values can't stand together.")
                    raise Flaw(cause, self.table.name, record.index, line=record.line) from None

    def _link(self, record: Record, name: str) -> None:
        with at(self.table.name, record.index, name, line=record.line):
            pk, other = self.keys[record.value["id"]], self.draft.key(self.table.model, record.value[name])
            if pk == other:
                raise Flaw(_("This refers to itself."))
        with self.draft.storing():
            self.table.model._base_manager.filter(pk=pk).update(**{name: other})


def _batches(records: Iterator[Record]) -> Iterator[list[Record]]:
    batch, letters = [], 0
    for record in records:
        batch.append(record)
        letters += record.letters
        if len(batch) >= BATCH or letters >= BATCH_LETTERS:
            yield batch
            batch, letters = [], 0
    if batch:
        yield batch
