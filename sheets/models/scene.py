from typing import ClassVar, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.columns import between
from campaign.models import Campaign, Row
from campaign.models.lookup import rows_where


class Side(models.TextChoices):
    PARTY = "party", _("the party")
    FOES = "foes", _("the foes")


class Scene(Row):
    """Where play stands in one campaign. A game adds its own counters."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="%(app_label)s_scene", editable=False)
    round = models.IntegerField(_("round"), default=0, validators=between(0))
    first_side = models.CharField(_("first to act"), max_length=5, choices=Side, null=True, blank=True)  # noqa: DJ001

    public_fields: ClassVar[tuple[str, ...]] = ("round", "first_side")
    portable_fields: ClassVar[tuple[str, ...]] = public_fields
    quiet_fields: ClassVar[tuple[str, ...]] = ("round", "first_side")
    # A change to one of these begins a new round, for the GM's summary.
    round_fields: ClassVar[tuple[str, ...]] = ("round",)

    class Meta:
        abstract = True

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        """Read once, and kept on the campaign."""
        name = f"{cls._meta.app_label}_scene"
        if not getattr(Campaign, name).is_cached(campaign):
            for found in rows_where(cls, campaign_id=campaign.pk):
                setattr(campaign, name, found)
        scene: Self = getattr(campaign, name)
        return scene

    @property
    def in_fight(self) -> bool:
        return self.round > 0
