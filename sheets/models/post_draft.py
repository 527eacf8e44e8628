from django.db import models

from campaign.models import Member


class PostDraft(models.Model):
    """What a member has written around a character's actions. It is theirs alone: no log, API or file has it."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="post_drafts", db_index=False)
    character = models.BigIntegerField()
    opening = models.TextField(blank=True)
    closing = models.TextField(blank=True)
    # It is about the entries numbered above this.
    after = models.PositiveIntegerField(default=0)
    # The numbers of the entries whose tick is not the usual one.
    flipped = models.JSONField(default=list, blank=True)
    is_copied = models.BooleanField(default=False)
    # Counts the saves, so that one device does not overwrite another's unasked.
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "character"], name="one_draft_of_a_post"),)

    def __str__(self) -> str:
        return f"Draft for character {self.character}"

    @property
    def is_begun(self) -> bool:
        return bool(self.opening or self.closing or self.flipped)
