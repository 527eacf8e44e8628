import secrets

from django.db import models
from django.urls import reverse

from campaign.models import Campaign


def new_token() -> str:
    return secrets.token_hex(16)


class MapPicture(models.Model):
    """The map at one moment, for a forum post. Its address belongs to this site, so no file carries it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="map_pictures", db_index=False)
    token = models.CharField(max_length=32, unique=True, default=new_token)
    # Of the snapshot, so that one state has one address.
    digest = models.CharField(max_length=32)
    # The snapshot until the address is first opened, and then the PNG.
    is_drawn = models.BooleanField(default=False)
    content = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "digest"], name="one_picture_of_a_map"),)

    def __str__(self) -> str:
        return self.digest

    def get_absolute_url(self) -> str:
        return reverse("map_picture", args=[self.token])
