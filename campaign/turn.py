"""One action's hold on a campaign: its dice, the rows that it changes, and the event that it leaves."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db import models

from campaign import facts, limits
from campaign.log.search import search_text
from campaign.models import Audience, Campaign, Change, Event, Member, Mention, Row, Subject, Undoer
from rules.dice import Dice
from rules.errors import OverLimit, Refusal, gettext_noop

R = TypeVar("R", bound=Row)


def fair_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


class Turn:
    def __init__(self, member: Member, event: Event, entered: Iterable[int] = (), *, force: bool = False) -> None:
        self.member = member
        self.campaign = member.campaign
        self.event = event
        self.dice = Dice(fair_die, entered)
        self._force = force
        self._facts: dict[str, Any] = {}
        self._differences: dict[Row, facts.Difference] = {}
        self._created: set[Row] = set()
        self._has_written = False
        self._has_reshaped = False

    def log(self, kind: str, /, **happened: Any) -> None:
        """Say what happened. `total` and `success` also go to the API; `actor` is whose action it was."""
        self.event.kind = kind
        self.note(**happened)

    def note(self, **happened: Any) -> None:
        """Add facts to the event, whatever its kind."""
        self._facts |= happened

    def keep_from_players(self) -> None:
        self.event.audience = Audience.GM

    @contextmanager
    def limit(self) -> Iterator[None]:
        """A block that checks a limit which the GM may force."""
        try:
            yield
        except OverLimit:
            if not self._force:
                raise
            self.event.forced = True

    def change(self, row: Row, /, **values: Any) -> None:
        changed, outline = {}, row.outline
        for name, value in values.items():
            column = _column(row, name)
            before = getattr(row, column)
            setattr(row, name, value)
            if (after := getattr(row, column)) != before:
                changed[column] = after
                difference = self._difference_of(row)
                difference[column] = (difference.get(column, (before,))[0], after)
        if changed:
            self.write(row, **changed)
            self._has_reshaped |= row.outline != outline

    def write(self, row: Row, /, **values: Any) -> None:
        """Store values that no undo reverts and that block none. Almost always, call `change` instead."""
        _require_storable(values.values())
        self._has_written = True
        self._has_reshaped |= not values.keys() <= set(row.running_fields)
        values |= row.stamp(self.event.number)
        for name, value in values.items():
            setattr(row, name, value)
        type(row)._base_manager.filter(pk=row.pk).update(**values)

    def create(self, row: R) -> R:
        _require_storable(vars(row).values())
        row.save()
        self._has_written = self._has_reshaped = True
        self._created.add(row)
        self._difference_of(row)["archived"] = (None, False)
        return row

    def remove(self, row: Row) -> None:
        self.change(row, archived=True)

    def finish(self) -> Event:
        """Append the event, with its changes and the characters that it is about."""
        self.dice.require_all_used()
        event = self.event
        named: list[Row] = []
        event.facts = facts.plain(self._facts, named)
        if any(row.subject and row.subject.hidden for row in named):
            self.keep_from_players()
        lines = self._lines(named)
        if lines:
            event.facts["changes"] = list(lines.values())
        event.dice = [{"sides": die.sides, "face": die.face, "entered": die.entered} for die in self.dice.thrown]
        if event.undoer == Undoer.AUTHOR and (event.dice or self.member.is_gm):
            event.undoer = Undoer.GM
        event.search = search_text(event.reason, event.facts)
        event.save(force_insert=True)
        Change.objects.bulk_create(self._changes())
        Mention.objects.bulk_create(self._mentions(row.subject for row in [*named, *lines]))
        self._outdate_pages()
        return event

    def _outdate_pages(self) -> None:
        campaign, number = Campaign.objects.filter(pk=self.campaign.pk), self.event.number
        # With neither rows nor dice, an action has changed something else, such as who sits at the table.
        if self._has_reshaped or not (self._has_written or self.event.dice):
            campaign.update(changed=number, reshaped=number)
        elif self._has_written:
            campaign.update(changed=number)

    def _difference_of(self, row: Row) -> facts.Difference:
        difference = self._differences.setdefault(row, {})
        if len(self._differences) > limits.ROWS:
            raise too_many_rows()
        return difference

    def _lines(self, named: list[Row]) -> dict[Row, dict[str, Any]]:
        """What changed, for the log. A row that the facts name already is not also called removed."""
        lines = {}
        for row, difference in self._differences.items():
            shown = {
                name: pair
                for name, pair in difference.items()
                if pair[0] != pair[1] and facts.is_spelled_out(row, name)
            }
            archived = difference.get("archived", (None, None))[1]
            if row in self._created:
                if row.subject and "archived" not in row.quiet_fields:
                    lines[row] = facts.describe(row, facts.first_values(row), created=True)
            elif archived is not None and row.subject and row not in named and "archived" not in row.quiet_fields:
                lines[row] = facts.describe(row, shown, removed=archived, restored=not archived)
            elif shown:
                lines[row] = facts.describe(row, shown)
        return lines

    def _changes(self) -> list[Change]:
        return [
            Change(event=self.event, model=row._meta.label_lower, row=row.pk, field=name, before=before, after=after)
            for row, difference in self._differences.items()
            for name, (before, after) in difference.items()
            if before != after
        ]

    def _mentions(self, subjects: Iterable[Subject | None]) -> list[Mention]:
        actor = getattr(self._facts.get("actor"), "pk", None)
        return [
            Mention(event=self.event, campaign=self.campaign, character=pk, number=self.event.number, acted=pk == actor)
            for pk in dict.fromkeys(subject.pk for subject in subjects if subject)
        ]


def too_many_rows() -> Refusal:
    message = gettext_noop("Too much at once. The limit of characters and entries for one action is %(limit)s.")
    return Refusal(message, limit=limits.ROWS)


def _column(row: Row, name: str) -> str:
    field = row._meta.get_field(name)
    return field.attname if isinstance(field, models.Field) else name


def _require_storable(values: Iterable[object]) -> None:
    if any(isinstance(value, int) and abs(value) > limits.NUMBER for value in values):
        raise Refusal(gettext_noop("No number on a sheet can pass %(limit)s."), limit=limits.NUMBER)
