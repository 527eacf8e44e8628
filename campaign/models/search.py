"""The search index. All of it is derived from the log, and `campaign.log.index` can make it again."""

from django.db import models

from campaign.models.log import Event
from campaign.models.table import Campaign


class Keywords(models.Model):
    """What an event is found by. On SQLite triggers feed the full-text index: a migration must not drop them."""

    event = models.OneToOneField(Event, models.CASCADE, primary_key=True, related_name="+")
    number = models.PositiveIntegerField()
    terms = models.TextField()

    def __str__(self) -> str:
        return f"Keywords of #{self.number}"


class Bookmark(models.Model):
    """The last event that has its keywords, in the order of `revised` and `number`."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="bookmark")
    edition = models.PositiveIntegerField(default=0)
    revised = models.PositiveIntegerField(default=0)
    number = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Indexed up to version {self.revised}"
