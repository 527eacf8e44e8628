from django.db import models
from django.urls import reverse

from campaign.models.table import Campaign, new_code


class WatchLink(models.Model):
    """The spectators' way in. It exists only while the GM shares it, and no file or log entry carries it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="watch_link")
    code = models.CharField(max_length=24, unique=True, default=new_code)

    def __str__(self) -> str:
        return f"Spectators of {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("watch", args=[self.code])

    @classmethod
    def address(cls, campaign: Campaign, origin: str) -> str | None:
        link = cls.objects.filter(campaign=campaign).first()
        return origin + link.get_absolute_url() if link else None
