"""Writing a finished turn into the log: its event, its changes, and who may know of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from campaign import facts
from campaign.log import unseen
from campaign.log.search import search_text
from campaign.models import Audience, Campaign, Change, Event, Mention, Row, Undoer

# The kind of the public entry that follows a secret one, to say what of it everybody can see.
AFTERMATH = "aftermath"

# What the log says under "what changed", by row.
Lines = dict[Row, dict[str, Any]]


@dataclass
class Recording:
    """What a `Turn` gathers for the log. The methods of `Turn` that fill each part say what it means."""

    happened: dict[str, Any] = field(default_factory=dict)
    differences: dict[Row, facts.Difference] = field(default_factory=dict)
    announced: set[str] = field(default_factory=set)
    disclosed: set[str] = field(default_factory=set)
    unlisted: set[Row] = field(default_factory=set)
    is_for_the_table: bool = False

    def store(self, event: Event) -> None:
        named: list[Row] = []
        event.facts = facts.plain(self.happened, named)
        lines = self._lines(named)
        if lines:
            event.facts["changes"] = list(lines.values())
        public = {row: seen for row, line in lines.items() if (seen := facts.in_plain_sight(line))}
        self._protect_hidden(event, named, has_public_changes=bool(public))

        _append(event, [*named, *lines], self.happened.get("actor"))
        Change.objects.bulk_create(
            Change.of(event, row, name, before, after)
            for row, difference in self.differences.items()
            for name, (before, after) in difference.items()
            if before != after
        )
        if event.audience != Audience.ALL and (public or self.announced):
            self._append_aftermath(event, public)

    def _lines(self, named: list[Row]) -> Lines:
        """A row that the facts name already is not also called removed."""
        lines = {}
        for row, difference in self.differences.items():
            if row in self.unlisted:
                continue
            shown = {
                name: (before, after)
                for name, (before, after) in difference.items()
                if before != after and facts.is_spelled_out(row, name)
            }
            was_removed, is_removed = difference.get("archived", (False, False))
            comes_or_goes = "archived" in difference and row.subject and "archived" not in row.quiet_fields
            if was_removed is None:  # The turn has made it.
                if comes_or_goes:
                    lines[row] = facts.describe(row, facts.first_values(row), created=True)
            elif comes_or_goes and row not in named:
                lines[row] = facts.describe(row, shown, removed=is_removed, restored=not is_removed)
            elif shown:
                lines[row] = facts.describe(row, shown)
        return lines

    def _protect_hidden(self, event: Event, named: list[Row], *, has_public_changes: bool) -> None:
        """An event about hidden characters alone is the GM's. Of one that they share, players get the rest."""
        hidden = {row.subject.name for row in named if row.subject and row.subject.hidden}
        if not hidden or event.audience == Audience.GM:
            return
        is_shared = any(row.subject and not row.subject.hidden for row in named)
        is_noticed = is_shared and unseen.is_noticed(self.happened, self.disclosed)
        moves_the_scene = any(row.subject is None for row in self.differences)
        if has_public_changes or moves_the_scene or is_noticed or self.is_for_the_table:
            unseen.conceal(event, self.happened, hidden, self.disclosed, self.announced)
        else:
            event.audience = Audience.GM

    def _append_aftermath(self, secret: Event, lines: Lines) -> None:
        """No number that everybody sees changes without an entry that everybody sees."""
        campaign = secret.campaign
        campaign.version = number = secret.number + 1
        Campaign.objects.filter(pk=campaign.pk).update(version=number)
        announced = {name: secret.facts[name] for name in sorted(self.announced)}
        aftermath = Event(
            campaign=campaign,
            number=number,
            revised=number,
            kind=AFTERMATH,
            topic=secret.topic,
            author_id=secret.author_id,
            author_name=secret.author_name,
            undoer=Undoer.NOBODY,
            facts=announced | {"changes": list(lines.values())},
        )
        _append(aftermath, lines)


def _append(event: Event, about: Iterable[Row], actor: Row | None = None) -> None:
    event.search = search_text(event.reason, event.facts)
    event.save(force_insert=True)
    acted, is_shared = getattr(actor, "pk", None), event.audience != Audience.GM
    is_unseen = {row.subject.pk: is_shared and row.subject.hidden for row in about if row.subject}
    place = {"event": event, "campaign_id": event.campaign_id, "number": event.number}
    # Posts name whoever acted, so one who acted unseen is not marked.
    Mention.objects.bulk_create(
        Mention(**place, character=pk, acted=pk == acted and not hidden, unseen=hidden)
        for pk, hidden in is_unseen.items()
    )
