from django.conf import settings
from django.db import models

from campaign import limits
from campaign.models.table import Campaign


class ImportTicket(models.Model):
    """A user's import while it runs. One that came with an idempotency key is kept, and leads to its campaign."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    key = models.CharField(max_length=limits.KEY, blank=True)
    digest = models.CharField(max_length=32, blank=True)
    # Empty until the import is whole.
    campaign = models.OneToOneField(Campaign, models.CASCADE, null=True, blank=True, related_name="+")
    renewed_at = models.DateTimeField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["user"], condition=models.Q(campaign=None), name="one_import_at_a_time"),
            models.UniqueConstraint(fields=["user", "key"], condition=~models.Q(key=""), name="one_import_a_key"),
        )

    def __str__(self) -> str:
        return f"Import by user {self.user_id}"
