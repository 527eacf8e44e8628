"""Taking an event back, from the `Change` rows that it left."""

import copy
from collections import defaultdict
from typing import Any

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db.models import Max, TextField

from campaign.facts import is_spelled_out
from campaign.models import Change, Event, Member, Mention, Row, Undoer, splices
from campaign.turn import Turn
from rules.errors import Refusal
from rules.errors import gettext_noop as _


def is_own_slip(member: Member, event: Event) -> bool:
    """A player may take back their latest action, unless dice fell, the game calls it final, or they were a GM."""
    own = Event.objects.filter(campaign=member.campaign, author_id=member.user_id, undone=False)
    later = own.filter(number__gt=event.number).exclude(undoer=Undoer.NOBODY)
    return event.author_id == member.user_id and event.undoer == Undoer.AUTHOR and not later.exists()


def revert(turn: Turn, event: Event) -> None:
    if event.undone:
        raise Refusal(_("Entry #%(number)s is already undone."), number=event.number)
    if event.undoer == Undoer.NOBODY:
        raise Refusal(_("Entry #%(number)s is of a kind that can't be undone."), number=event.number)
    rows = _changes_by_row(event)
    if blockers := [number for row, changes in rows.items() for number in _blockers(event, row, changes) if number]:
        raise Refusal(_("Entry #%(number)s has changed the same thing since. Undo it first."), number=max(blockers))
    if removals := [number for row, changes in rows.items() if (number := _removal(event, row, changes))]:
        message = _("Entry #%(number)s has since taken a character in this one off the table. Undo it first.")
        raise Refusal(message, number=max(removals))
    for row, changes in rows.items():
        values = {name: _earlier_value(row, change) for name, change in changes.items()}
        if "archived" in values:
            values["archived"] = values["archived"] is not False
        _require_valid(turn.member, row, values)
        turn.change(row, **values)
    turn.write(event, undone=True)
    if after_undo := turn.campaign.game.after_undo:
        after_undo(turn, event)


def _changes_by_row(event: Event) -> dict[Row, dict[str, Change]]:
    """Each changed row with its changes by field. A row that the event made had `archived` None before."""
    changes: dict[str, dict[int, dict[str, Change]]] = defaultdict(lambda: defaultdict(dict))
    for change in event.changes.order_by("pk"):
        changes[change.model][change.row][change.field] = change
    return {
        row: by_row[pk]
        for label, by_row in changes.items()
        for pk, row in apps.get_model(label)._base_manager.in_bulk(by_row).items()
    }


def _earlier_value(row: Row, change: Change) -> Any:
    if not (isinstance(change.before, dict) and isinstance(row._meta.get_field(change.field), TextField)):
        return change.before
    if (text := splices.restored(getattr(row, change.field), change.before, change.after or {})) is None:
        raise Refusal(_("This text was edited in the campaign's file, so its earlier wording can't be put back."))
    return text


def _blockers(event: Event, row: Row, changes: dict[str, Change]) -> list[int | None]:
    """Later events that stand on this row's change. Comparing values is not enough: HP 10, 5, 10, 5."""
    standing = {"event__number__gt": event.number, "event__undone": False}
    later = Change.objects.filter(model=row._meta.label_lower, row=row.pk, **standing).exclude(event__kind="undo")
    was_created = "archived" in changes and changes["archived"].before is None
    numbers = [(later if was_created else later.filter(field__in=changes)).aggregate(n=Max("event__number"))["n"]]
    if was_created and row.is_character:
        # What a character was given since, or has done to others, would vanish with it.
        about = Mention.objects.filter(campaign_id=event.campaign_id, character=row.pk, **standing)
        about = about.filter(event__changes__isnull=False).exclude(event__kind="undo")
        numbers.append(about.aggregate(n=Max("number"))["n"])
    return numbers


def _removal(event: Event, row: Row, changes: dict[str, Change]) -> int | None:
    """The later event that took this row's character away, where its numbers would come back unseen."""
    holder: Any = row.subject
    if not (holder and holder.archived) or not any(is_spelled_out(row, name) for name in changes):
        return None
    flips = Change.objects.filter(model=holder._meta.label_lower, row=holder.pk, field="archived")
    standing = flips.filter(event__number__gt=event.number, event__undone=False).exclude(event__kind="undo")
    number: int | None = standing.aggregate(n=Max("event__number"))["n"]
    return number


def _require_valid(member: Member, row: Row, values: dict[str, Any]) -> None:
    reverted = copy.copy(row)
    for name, value in values.items():
        setattr(reverted, name, value)
    try:
        reverted.clean_fields({field.name for field in row._meta.concrete_fields if field.attname not in values})
        reverted.clean()
    except ValidationError as error:
        if not member.is_gm and row.subject and (row.subject.is_veiled or row.subject.hidden):
            # The reason would name its numbers.
            raise Refusal(_("That sheet has changed since. Ask the GM to undo this.")) from error
        raise Refusal(_("Undoing this would leave a sheet impossible. %(why)s"), why=error.messages[0]) from error
