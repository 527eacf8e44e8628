import hashlib

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from campaign.limits import MB
from campaign.models import Campaign, Declared
from rules.errors import Refusal, gettext_noop
from sheets import pictures
from sheets.models.map_picture import MapPicture


def _digest(picture: bytes) -> str:
    return hashlib.blake2b(picture, digest_size=16).hexdigest()


class Portrait(Declared):
    """A finished picture, which characters and events name by its digest. A replaced one stays, for an undo."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="portraits", db_index=False)
    digest = models.CharField(max_length=32)
    picture = models.BinaryField()

    portable_fields = ("digest", "picture")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "digest"], name="one_copy_of_a_portrait"),)

    def __str__(self) -> str:
        return self.digest

    def clean(self) -> None:
        """For one that an imported campaign brings."""
        picture = bytes(self.picture)
        if not pictures.is_finished(picture) or _digest(picture) != self.digest:
            raise ValidationError({"picture": _("This portrait was changed. Upload new ones on the sheet instead.")})

    @classmethod
    def keep(cls, campaign: Campaign, picture: bytes) -> str:
        """Store a picture from `sheets.pictures`, and return the value for `Character.portrait`."""
        digest = _digest(picture)
        if cls.objects.filter(campaign=campaign, digest=digest).exists():
            return digest
        if len(picture) > cls.room_left(campaign):
            raise Refusal(
                gettext_noop(
                    "This campaign has no room for more pictures. The limit is %(limit)s MB, replaced ones included."
                ),
                limit=pictures.CAMPAIGN_MB,
            )
        cls.objects.create(campaign=campaign, digest=digest, picture=picture)
        return digest

    @classmethod
    def room_left(cls, campaign: Campaign) -> int:
        """In bytes. Uploads share it with the pictures of the map."""
        uploads = cls.objects.filter(campaign=campaign).aggregate(size=models.Sum(Length("picture"), default=0))
        maps = MapPicture.objects.filter(campaign=campaign).aggregate(size=models.Sum(Length("content"), default=0))
        return int(pictures.CAMPAIGN_MB * MB - uploads["size"] - maps["size"])
