"""One action's hold on a campaign: its dice, the rows that it changes, and the event that it leaves."""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db import models

from campaign import facts, limits
from campaign.live.touched import Touched
from campaign.log import unseen
from campaign.log.search import search_text
from campaign.models import Audience, Campaign, Change, Event, Member, Mention, Row, Undoer
from rules.dice import Dice
from rules.errors import OverLimit, Refusal, gettext_noop

R = TypeVar("R", bound=Row)

# The kind of the public entry that follows a secret one, to say what of it everybody can see.
AFTERMATH = "aftermath"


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
        self._facts: dict[str, Any] = {}
        self._announced: set[str] = set()
        self._disclosed: set[str] = set()
        self._differences: dict[Row, facts.Difference] = {}
        self._created: set[Row] = set()
        self._unlisted: set[Row] = set()
        self._touched = Touched()
        self._text_bytes = 0
        self._batch: dict[Row, dict[str, Any]] | None = None
        self._is_for_the_table = False

    @property
    def actor(self) -> Row | None:
        return self._facts.get("actor")

    @property
    def differences(self) -> Mapping[Row, facts.Difference]:
        """Each row that was changed or made so far, with its fields' values before and after."""
        return self._differences

    def log(self, kind: str, /, **happened: Any) -> None:
        """Say what happened. `total` and `success` also go to the API; `actor` is whose action it was."""
        self.event.kind = kind
        self.note(**happened)

    def note(self, **happened: Any) -> None:
        """Add facts to the event, whatever its kind."""
        self._facts |= happened

    def note_another(self, name: str, element: Any) -> None:
        """Add to a fact that is a list, such as of those whom something befell."""
        self._facts.setdefault(name, []).append(element)

    def announce(self, **happened: Any) -> None:
        """Add facts that the whole table learns, even when the event itself is a secret."""
        self.note(**happened)
        self._announced |= happened.keys()

    def disclose(self, *names: str) -> None:
        """Name the facts that players get even from a hidden actor. The kind's template must do with these alone."""
        self._disclosed.update(names)

    def leave_unlisted(self, *rows: Row) -> None:
        """Leave rows out of "what changed", where that would only repeat the facts."""
        self._unlisted.update(rows)

    def keep_from_players(self) -> None:
        self.event.audience = Audience.GM

    def tell_the_table(self) -> None:
        """Players get the event even if all whom it names are hidden, as they do the passing of time."""
        self._is_for_the_table = True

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
        self._require_storable(values.values())
        self._touched.watch(row)
        values |= row.stamp(self.event.number)
        for name, value in values.items():
            setattr(row, name, value)
        if self._batch is None:
            type(row)._base_manager.filter(pk=row.pk).update(**values)
        else:
            self._batch.setdefault(row, {}).update(values)
        self._touched.wrote(row, values)

    def create(self, row: R) -> R:
        self._require_storable(vars(row).values())
        row.save()
        self._touched.created(row)
        self._created.add(row)
        self._difference_of(row)["archived"] = (None, False)
        return row

    def remove(self, row: Row) -> None:
        self.change(row, archived=True)

    def finish(self) -> Event:
        """Append the event, with its changes and the characters that it is about."""
        self.dice.require_all_used()
        self._require_room_for_text()
        event = self.event
        named: list[Row] = []
        event.facts = facts.plain(self._facts, named)
        lines = self._lines(named)
        if lines:
            event.facts["changes"] = list(lines.values())
        event.dice = [{"sides": die.sides, "face": die.face, "entered": die.entered} for die in self.dice.thrown]
        if event.undoer == Undoer.AUTHOR and (event.dice or self.member.is_gm):
            event.undoer = Undoer.GM
        public = {row: seen for row, line in lines.items() if (seen := facts.in_plain_sight(line))}
        self._mind_the_hidden(named, has_public_changes=bool(public))
        self._append(event, [*named, *lines], self.actor)
        Change.objects.bulk_create(self._changes())
        self._touched.store(event)
        if event.audience != Audience.ALL and (public or self._announced):
            self._append_aftermath(public)
        return event

    def _mind_the_hidden(self, named: list[Row], *, has_public_changes: bool) -> None:
        """An event about hidden characters alone is the GM's. Of one that they share, players get the rest."""
        hidden = {row.subject.name for row in named if row.subject and row.subject.hidden}
        if not hidden or self.event.audience == Audience.GM:
            return
        is_shared = any(row.subject and not row.subject.hidden for row in named)
        is_noticed = is_shared and unseen.is_noticed(self._facts, self._disclosed)
        moves_the_scene = any(row.subject is None for row in self._differences)
        if has_public_changes or moves_the_scene or is_noticed or self._is_for_the_table:
            unseen.conceal(self.event, self._facts, hidden, self._disclosed, self._announced)
        else:
            self.keep_from_players()

    def _append_aftermath(self, lines: dict[Row, dict[str, Any]]) -> None:
        """No number that everybody sees changes without an entry that everybody sees."""
        secret, number = self.event, self.event.number + 1
        Campaign.objects.filter(pk=self.campaign.pk).update(version=number)
        self.campaign.version = number
        announced = {name: secret.facts[name] for name in sorted(self._announced)}
        aftermath = Event(
            campaign=self.campaign,
            number=number,
            revised=number,
            kind=AFTERMATH,
            topic=secret.topic,
            author_id=secret.author_id,
            author_name=secret.author_name,
            undoer=Undoer.NOBODY,
            facts=announced | {"changes": list(lines.values())},
        )
        self._append(aftermath, lines)

    def _append(self, event: Event, about: Iterable[Row], actor: Row | None = None) -> None:
        event.search = search_text(event.reason, event.facts)
        event.save(force_insert=True)
        acted, is_shared = getattr(actor, "pk", None), event.audience != Audience.GM
        is_unseen = {row.subject.pk: is_shared and row.subject.hidden for row in about if row.subject}
        place = {"event": event, "campaign": self.campaign, "number": event.number}
        # Posts name whoever acted, so one who acted unseen is not marked.
        Mention.objects.bulk_create(
            Mention(**place, character=pk, acted=pk == acted and not hidden, unseen=hidden)
            for pk, hidden in is_unseen.items()
        )

    def _require_storable(self, values: Iterable[object]) -> None:
        for value in values:
            if isinstance(value, int) and abs(value) > limits.NUMBER:
                raise Refusal(gettext_noop("No number on a sheet can pass %(limit)s."), limit=limits.NUMBER)
            if isinstance(value, str):
                self._text_bytes += len(value.encode())
        if self._text_bytes > limits.TEXT_MB * limits.MB:
            message = gettext_noop("Too much at once. The limit of text for one action is %(limit)s MB.")
            raise Refusal(message, limit=limits.TEXT_MB)

    def _require_room_for_text(self) -> None:
        """Only growth is checked, so a campaign that is past the limit can be played and trimmed."""
        added, holder = 0, None
        for row, difference in self._differences.items():
            if row in self._created or difference.get("archived") == (True, False):
                growth = _text_length(vars(row).values())
            else:
                growth = sum(_text_length([after]) - _text_length([before]) for before, after in difference.values())
            if row.subject:
                added, holder = added + growth, row.subject
            if row.is_character and difference.get("archived") == (True, False):
                added += limits.TABLE_TEXT  # Its lists come back too, and have not been read.
        if holder and added > limits.UNCOUNTED_TEXT:
            holder.require_room_for_text()

    def _difference_of(self, row: Row) -> facts.Difference:
        difference = self._differences.setdefault(row, {})
        if len(self._differences) > self.most_rows:
            raise too_many_rows(self.most_rows)
        return difference

    def _lines(self, named: list[Row]) -> dict[Row, dict[str, Any]]:
        """What changed, for the log. A row that the facts name already is not also called removed."""
        lines = {}
        for row, difference in self._differences.items():
            if row in self._unlisted:
                continue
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
            Change.of(self.event, row, name, before, after)
            for row, difference in self._differences.items()
            for name, (before, after) in difference.items()
            if before != after
        ]


def too_many_rows(limit: int | None = None) -> Refusal:
    message = gettext_noop("Too much at once. The limit of characters and entries for one action is %(limit)s.")
    return Refusal(message, limit=limit or limits.ROWS)


def _text_length(values: Iterable[object]) -> int:
    return sum(len(value) for value in values if isinstance(value, str))


def _column(row: Row, name: str) -> str:
    field = row._meta.get_field(name)
    return field.attname if isinstance(field, models.Field) else name
