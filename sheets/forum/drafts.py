"""Keeping a post's draft. It changes no game, so it does not pass through `play`."""

from typing import Any

from django import forms
from django.db import transaction

from campaign import limits
from campaign.fields import FlagField, NumberField, TextField
from campaign.models import Member
from sheets.forum import ranges
from sheets.forum.formats import FORMATS
from sheets.forum.posts import MOST_ENTRIES
from sheets.forum.ranges import EventRange
from sheets.models import Character, PostDraft
from sheets.party import Party


class ProseField(forms.CharField):
    """Kept as typed, spaces and forum markup included."""

    def __init__(self) -> None:
        super().__init__(required=False, strip=False, max_length=limits.NOTES)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class DraftForm(forms.Form):
    opening = ProseField()
    closing = ProseField()
    after = NumberField(min_value=0)
    flipped = TextField(required=False)
    is_copied = FlagField()
    format = forms.ChoiceField(choices=[(key, key) for key in FORMATS])
    # The one that the writer's page has.
    revision = NumberField(min_value=0)

    def clean_flipped(self) -> list[int]:
        numbers = self.cleaned_data["flipped"].split(maxsplit=MOST_ENTRIES)
        return [NumberField(min_value=1).clean(number) for number in numbers[:MOST_ENTRIES]]


def draft_of(member: Member, character: Character) -> PostDraft:
    whose = {"member": member, "character": character.pk}
    return PostDraft.objects.filter(**whose).first() or PostDraft(**whose)


def range_of(draft: PostDraft, party: Party[Character], character: Character, after: int | None) -> EventRange:
    """A draft holds on to its entries until it has been copied whole and the character has acted again."""
    start = ranges.last_copied(party.member, character).until
    new = EventRange(start if after is None else min(after, start), party.campaign.version)
    if not draft.is_begun or (draft.is_copied and ranges.turn(party, character, new).exists()):
        return new
    return new._replace(after=min(draft.after, new.after))


@transaction.atomic
def save(member: Member, character: Character, form: DraftForm) -> tuple[PostDraft, bool]:
    """The draft as it stands, and whether it took the form: it does not over prose that the writer has not seen."""
    sent = form.cleaned_data
    # Writing first takes the lock.
    Member.objects.filter(pk=member.pk).update(forum_format=sent["format"])
    draft = draft_of(member, character)
    if draft.revision != sent["revision"] and (draft.opening, draft.closing) != (sent["opening"], sent["closing"]):
        return draft, False
    for name in ("opening", "closing", "after", "flipped", "is_copied"):
        setattr(draft, name, sent[name])
    draft.revision += 1
    draft.save()
    return draft, True
