from __future__ import annotations

import hashlib

from django.db import models

from campaign.models import Campaign


class Portrait(models.Model):
    """A finished picture, which characters name by its digest. One that was replaced stays, for an undo."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="portraits", db_index=False)
    digest = models.CharField(max_length=32)
    picture = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "digest"], name="one_copy_of_a_portrait"),)

    def __str__(self) -> str:
        return self.digest

    @classmethod
    def keep(cls, campaign: Campaign, picture: bytes) -> str:
        """Store a picture from `sheets.pictures`, and return the value for `Character.portrait`."""
        digest = hashlib.blake2b(picture, digest_size=16).hexdigest()
        cls.objects.get_or_create(campaign=campaign, digest=digest, defaults={"picture": picture})
        return digest
