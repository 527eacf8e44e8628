"""Importing what an undo will put back. An undo trusts these rows, so each is held to this campaign and its column."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from django.contrib.auth import get_user_model
from django.db import models
from django.utils.translation import gettext as _

from campaign import limits
from campaign.columns import CharacterColumn
from campaign.models import Campaign, Change, Event, Row
from campaign.secrecy import VEIL
from campaign.transfer import schema, values
from campaign.transfer.document import unknown_field
from campaign.transfer.draft import Draft, house_rules
from campaign.transfer.flaws import Flaw, at, brief
from campaign.transfer.schema import CAMPAIGN_COLUMNS, EVENT_COLUMNS, Model

if TYPE_CHECKING:
    from campaign.transfer.values import Field

SPLICE_PARTS = 3


class Changes:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.changeable: dict[str, tuple[Model, dict[str, Field]]] = {
            "campaign": (Campaign, {name: field for name, field in CAMPAIGN_COLUMNS.items() if name != "archived"}),
            "events": (Event, {name: EVENT_COLUMNS[name] for name in Event.quiet_fields}),
        }
        for table in schema.tables(draft.campaign.game_key):
            if issubclass(table.model, Row):
                self.changeable[table.name] = (table.model, table.changeable)

    def read(self, record: Any) -> Change:
        """An unsaved change, without its event."""
        values.an_object(record, "table", "row", "field", "before", "after")
        model, fields = _pick(self.changeable, record, "table")
        field = _pick(fields, record, "field")
        change = Change(model=model._meta.label_lower, field=field.attname)
        is_spliced = isinstance(field, models.TextField) and isinstance(record["before"], dict)
        readers: dict[str, Callable[[Any], Any]] = {
            "row": partial(self.draft.key, model),
            "before": partial(_splices if is_spliced else self._value, field),
            "after": partial(_fingerprint if is_spliced else self._value, field),
        }
        for name, read in readers.items():
            try:
                setattr(change, name, read(record[name]))
            except Flaw as flaw:
                raise flaw.within(name) from None
        return change

    def _value(self, field: Field, given: Any) -> Any:
        # A new row's `archived` was nothing before, and users do not travel.
        if (given is None and field.name == "archived") or field.related_model is get_user_model():
            return None
        value = values.storable(field, given)
        if field is CAMPAIGN_COLUMNS["house_rules"]:
            return house_rules(self.draft.campaign.game, value)
        if isinstance(field, CharacterColumn):
            return self.draft.key(self.draft.party.model, value)
        if isinstance(field, models.JSONField):
            require_unveiled(value)
        return self.draft.key(schema.target_of(field), value) if field.is_relation and value is not None else value


def _splices(field: Field, given: Any) -> Any:
    done = 0
    for index, splice in enumerate(values.a_list(values.an_object(given, "splices")["splices"])):
        with at("splices", index):
            if len(values.a_list(splice)) != SPLICE_PARTS:
                raise Flaw(_("Expected a start, an end and a text."))
            start, end, text = splice
            done = values.a_number(end, values.a_number(start, done, limits.NOTES), limits.NOTES)
            values.storable(field, text)
    return given


def _fingerprint(field: Field, given: Any) -> Any:
    values.storable(field, values.an_object(given, "digest")["digest"])
    return given


def require_unveiled(facts: dict[str, Any]) -> None:
    """Single facts are veiled, never all of them: what a reader gets must be an object."""
    if VEIL in facts:
        raise unknown_field(VEIL)


def _pick(known: dict[str, Any], record: dict[str, Any], name: str) -> Any:
    if not isinstance(record[name], str) or record[name] not in known:
        raise Flaw(_("No entry of the log can change “%(name)s”.") % {"name": brief(record[name])}, name)
    return known[record[name]]
