"""One action's hold on a campaign: its dice, the rows that it changes, and the event that it leaves."""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db import models

from campaign import facts, limits
from campaign.live.touched import Touched
from campaign.log.recording import Recording
from campaign.models import Audience, Event, Member, Row, Undoer, allowance
from campaign.models.lookup import update_row
from rules.dice import Dice
from rules.errors import OverLimit

R = TypeVar("R", bound=Row)


def fair_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


class Turn:
    def __init__(self, member: Member, event: Event, entered: Iterable[int] = (), *, force: bool = False) -> None:
        self.member = member
        self.campaign = member.campaign
        self.event = event
        self.dice = Dice(fair_die, entered)
        self.most_rows = limits.ROWS
        self._force = force
        self._recording = Recording()
        self._allowance = allowance.Allowance()
        self._touched = Touched()
        self._batch: dict[Row, dict[str, Any]] | None = None

    @property
    def actor(self) -> Row | None:
        return self._recording.happened.get("actor")

    @property
    def differences(self) -> Mapping[Row, facts.Difference]:
        """Each row that was changed or made so far, with its fields' values before and after."""
        return self._recording.differences

    def log(self, kind: str, /, **happened: Any) -> None:
        """Say what happened. `total` and `success` also go to the API; `actor` is whose action it was."""
        self.event.kind = kind
        self.note(**happened)

    def note(self, **happened: Any) -> None:
        """Add facts to the event, whatever its kind."""
        self._recording.happened |= happened

    def note_another(self, name: str, element: Any) -> None:
        """Add to a fact that is a list, such as of those whom something befell."""
        self._recording.happened.setdefault(name, []).append(element)

    def announce(self, **happened: Any) -> None:
        """Add facts that the whole table learns, even when the event itself is a secret."""
        self.note(**happened)
        self._recording.announced |= happened.keys()

    def disclose(self, *names: str) -> None:
        """Name the facts that players get even from a hidden actor. The kind's template must do with these alone."""
        self._recording.disclosed.update(names)

    def leave_unlisted(self, *rows: Row) -> None:
        """Leave rows out of "what changed", where that would only repeat the facts."""
        self._recording.unlisted.update(rows)

    def keep_from_players(self) -> None:
        self.event.audience = Audience.GM

    def tell_the_table(self) -> None:
        """Players get the event even if all whom it names are hidden, as they do the passing of time."""
        self._recording.is_for_the_table = True

    @contextmanager
    def batch(self) -> Iterator[None]:
        """A block whose changes are stored at its end, alike ones in one query. Queries within it don't see them."""
        if self._batch is not None:
            yield
            return
        self._batch = {}
        yield
        alike: dict[tuple[type[Row], frozenset[tuple[str, Any]]], list[int]] = {}
        for row, values in self._batch.items():
            alike.setdefault((type(row), frozenset(values.items())), []).append(row.pk)
        self._batch = None
        for (model, pairs), ids in alike.items():
            model._base_manager.filter(pk__in=ids).update(**dict(pairs))

    @contextmanager
    def apart(self) -> Iterator[dict[str, Any]]:
        """A block whose facts go to the yielded dict and not to the event: one of several deeds in one entry."""
        whole, self._recording.happened = self._recording.happened, {}
        yield self._recording.happened
        self._recording.happened = whole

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
        self._touched.watch(row)
        changed = {}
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

    def write(self, row: Row, /, **values: Any) -> None:
        """Store values that no undo reverts and that block none. Almost always, call `change` instead."""
        self._allowance.spend(values.values())
        self._touched.watch(row)
        values |= row.stamp(self.event.number)
        for name, value in values.items():
            setattr(row, name, value)
        if self._batch is None:
            update_row(row, **values)
        else:
            self._batch.setdefault(row, {}).update(values)
        self._touched.wrote(row, values)

    def create(self, row: R) -> R:
        self._allowance.spend(vars(row).values())
        row.save()
        self._touched.created(row)
        self._difference_of(row)["archived"] = (None, False)
        return row

    def remove(self, row: Row) -> None:
        self.change(row, archived=True)

    def finish(self) -> Event:
        """Append the event, with its changes and the characters that it is about."""
        self.dice.require_all_used()
        allowance.require_room_for_text(self.differences)
        event = self.event
        event.dice = [{"sides": die.sides, "face": die.face, "entered": die.entered} for die in self.dice.thrown]
        if event.undoer == Undoer.AUTHOR and (event.dice or self.member.is_gm):
            event.undoer = Undoer.GM
        self._recording.store(event)
        self._touched.store(event)
        return event

    def _difference_of(self, row: Row) -> facts.Difference:
        difference = self._recording.differences.setdefault(row, {})
        if len(self.differences) > self.most_rows:
            raise allowance.too_many_rows(self.most_rows)
        return difference


def _column(row: Row, name: str) -> str:
    field = row._meta.get_field(name)
    return field.attname if isinstance(field, models.Field) else name
