from typing import Any, Self

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.models import splices
from campaign.models.rows import Row
from campaign.models.table import Campaign, new_code


class Audience(models.TextChoices):
    ALL = "all"
    SECRET = "secret"  # noqa: S105 - the author and the GM
    GM = "gm"


class Topic(models.TextChoices):
    ROLLS = "rolls", _("Checks and rolls")
    COMBAT = "combat", _("Fights and wounds")
    MAGIC = "magic", _("Magic and effects")
    ITEMS = "items", _("Items and money")
    GROWTH = "growth", _("Experience")
    SHEETS = "sheets", _("Sheet changes")
    NOTES = "notes", _("Scene notes")
    TABLE = "table", _("The table")
    TEXT = "text", _("Edits of text")


class Undoer(models.TextChoices):
    NOBODY = "nobody"
    GM = "gm"
    AUTHOR = "author"


class Event(Row):
    """One entry of the log: facts, never sentences. Read it through `campaign.secrecy`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField()
    # The number of the last event that undid, revealed or ruled on this one, so that open pages redraw it.
    revised = models.PositiveIntegerField()
    kind = models.CharField(max_length=40)
    topic = models.CharField(max_length=10, choices=Topic)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, db_index=False)
    author_name = models.CharField(max_length=150)
    created_at = models.DateTimeField(default=timezone.now)
    audience = models.CharField(max_length=6, choices=Audience, default=Audience.ALL)
    reason = models.TextField(blank=True)
    facts = models.JSONField(default=dict, blank=True)
    dice = models.JSONField(default=list, blank=True)
    ruling = models.JSONField(default=dict, blank=True)
    forced = models.BooleanField(default=False)
    undoer = models.CharField(max_length=6, choices=Undoer, default=Undoer.GM)
    undone = models.BooleanField(default=False)
    imported = models.BooleanField(default=False)
    token = models.CharField(max_length=24, unique=True, default=new_code)
    key = models.CharField(max_length=limits.KEY, blank=True)
    digest = models.CharField(max_length=32, blank=True)
    # Its public words, for programs written against release 1.0. The log's own search reads `Keywords`.
    search = models.TextField(blank=True)

    portable_fields = (
        *("number", "revised", "kind", "topic", "author_name", "created_at", "audience", "reason"),
        *("facts", "dice", "ruling", "forced", "undoer", "undone", "imported"),
    )
    quiet_fields = ("audience", "ruling")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "number"], name="events_in_order"),)
        indexes = (
            models.Index(fields=["campaign", "revised", "number"], name="events_since"),
            models.Index(fields=["campaign", "topic", "number"], name="events_by_topic"),
            models.Index(fields=["campaign", "author", "number"], name="events_by_author"),
            models.Index(fields=["author", "key"], name="events_by_key"),
            models.Index(fields=["author", "created_at"], name="events_by_pace"),
        )

    def __str__(self) -> str:
        return f"#{self.number} {self.kind}"

    def stamp(self, number: int) -> dict[str, Any]:
        return {"revised": number}


class Change(models.Model):
    """One field that an event changed. Creating and removing a row flip its `archived`.

    For a long text, `before` and `after` are objects: see `campaign.models.splices`.
    """

    event = models.ForeignKey(Event, models.CASCADE, related_name="changes")
    model = models.CharField(max_length=60)
    row = models.BigIntegerField()
    field = models.CharField(max_length=40)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)

    class Meta:
        indexes = (models.Index(fields=["model", "row", "field", "event"], name="changes_by_field"),)

    def __str__(self) -> str:
        return f"{self.model}[{self.row}].{self.field}"

    @classmethod
    def of(cls, event: Event, row: Row, column: str, before: Any, after: Any) -> Self:
        before, after = splices.shortened(row._meta.get_field(column), before, after)
        return cls(event=event, model=row._meta.label_lower, row=row.pk, field=column, before=before, after=after)


class Mention(models.Model):
    """A character that an event is about. It repeats the event's place so that one index serves the filter."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="mentions")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    character = models.BigIntegerField()
    number = models.PositiveIntegerField()
    acted = models.BooleanField(default=False)
    # It was hidden then, so only the GM's filter may find it here: a player's would say who "someone" was.
    unseen = models.BooleanField(default=False)

    class Meta:
        indexes = (models.Index(fields=["campaign", "character", "number"], name="mentions_in_order"),)

    def __str__(self) -> str:
        return f"#{self.number}: {self.character}"
