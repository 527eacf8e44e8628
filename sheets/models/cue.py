from collections.abc import Collection

from django.db import models

from campaign import limits
from campaign.columns import CharacterColumn
from campaign.models import Campaign, Row


class Cue(Row):
    """What was said at the table about waiting: the GM asked a hero for a post, or somebody passed in this round."""

    class Kind(models.TextChoices):
        ASKED = "asked"
        ANSWERED = "answered"
        PASSED = "passed"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", editable=False, db_index=False)
    # With none, the foes' side.
    character = CharacterColumn(null=True, blank=True, editable=False)
    kind = models.CharField(max_length=8, choices=Kind, editable=False)
    reason = models.CharField(max_length=limits.REASON, blank=True, editable=False)
    archived = models.BooleanField(default=False, editable=False)

    portable_fields = ("character", "kind", "reason", "archived")

    class Meta:
        ordering = ("pk",)
        indexes = (models.Index(fields=["campaign", "archived"], name="cues_standing"),)

    def __str__(self) -> str:
        return f"{self.character}: {self.kind}"

    def shows_at_table(self, names: Collection[str]) -> bool:
        """Only through the waits, which have a mark of their own."""
        return False
