from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaign.columns import between
from campaign.models import Campaign, Row
from sheets import models as shared


class Scene(shared.Scene):
    clock = models.IntegerField(_("Fate Clock"), default=0, validators=between(0))
    # Every round that has ended, in a fight or outside one.
    turn = models.IntegerField(_("turn"), default=0, validators=between(0))

    public_fields = portable_fields = ("clock", "turn")
    quiet_fields = (*shared.Scene.quiet_fields, "clock", "turn")
    round_fields = ("round", "turn")
    running_fields = ("clock",)

    class Meta:
        constraints = (
            models.CheckConstraint(condition=Q(clock__gte=0, turn__gte=0, round__gte=0), name="fateclock_counts_up"),
        )


class Omen(Row):
    """A strike of the clock. It waits on the GM's screen until it is told."""

    class Fate(models.TextChoices):
        BAD = "bad", _("an ill omen")
        GOOD = "good", _("a good omen")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="omens", editable=False)
    # The number of the event whose grain was the last.
    struck = models.IntegerField(validators=between(1))
    face = models.IntegerField(validators=between(1, 100))
    fate = models.CharField(max_length=4, choices=Fate)
    told = models.BooleanField(default=False)
    archived = models.BooleanField(default=False, editable=False)

    portable_fields = ("struck", "face", "fate", "told", "archived")
    quiet_fields = ("told",)

    class Meta:
        ordering = ("struck",)
        indexes = (models.Index(fields=["campaign", "told", "struck"], name="omens_untold"),)

    def __str__(self) -> str:
        return f"#{self.struck}: {self.fate}"
