from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.columns import between
from campaign.models import Row
from rules.fateclock import powers
from sheets import models as shared
from sheets.fateclock.models.character import Character, Stat
from sheets.fateclock.models.working import Working
from sheets.models.library import Shareable

NOT_CASTING = {"cast_done": 0, "cast_turn": 0, "cast_target": None}


class Power(shared.Summoning, Working, Shareable):
    """A special ability or a spell."""

    description = models.TextField(_("description"), max_length=limits.NOTES, blank=True)
    cost = models.IntegerField(_("cost in SP"), default=0, validators=between(0))
    turns = models.IntegerField(_("turns to cast"), default=1, validators=between(1))
    pierces = models.BooleanField(_("ignores AC"), default=False)
    stat = models.CharField(
        _("stat needed"), max_length=12, choices=[("", _("none needed")), *Stat.choices], blank=True
    )
    min_stars = models.IntegerField(_("stars needed"), default=0, validators=between(0))
    learned = models.BooleanField(_("learned"), default=True)

    cast_done = models.IntegerField(default=0, validators=between(0), editable=False)
    cast_turn = models.IntegerField(default=0, validators=between(-1), editable=False)
    cast_target = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+", editable=False)

    public_fields = portable_fields = (
        *("description", "cost", "turns", "pierces", "stat", "min_stars"),
        *("learned", "cast_done", "cast_turn", "cast_target"),
    )
    quiet_fields = (*shared.Entry.quiet_fields, *NOT_CASTING)

    class Meta(shared.Entry.Meta):
        verbose_name = _("power")
        constraints = (models.CheckConstraint(condition=Q(cost__gte=0, turns__gte=1), name="fateclock_power"),)

    def clean(self) -> None:
        super().clean()
        if self.min_stars and not self.stat:
            raise ValidationError({"stat": _("Say which stat these stars must be in.")})

    @property
    def terms(self) -> powers.Power:
        return powers.Power(self.cost, self.turns, self.learned, self.stat, self.min_stars)

    @property
    def cast(self) -> powers.Cast:
        return powers.Cast(self.cast_done, self.cast_turn)

    @cached_property
    def further_aims(self) -> list["Aim"]:
        return list(self.aims.filter(archived=False)) if self.cast_done else []

    @property
    def cast_target_ids(self) -> list[int]:
        first = [self.cast_target_id] if self.cast_target_id else []
        return list(dict.fromkeys([*first, *(aim.target_id for aim in self.further_aims)]))


class Aim(Row):
    """A long cast's target after the first, which is the power's `cast_target`."""

    power = models.ForeignKey(Power, models.CASCADE, related_name="aims", editable=False)
    target = models.ForeignKey(Character, models.CASCADE, related_name="+", editable=False)
    archived = models.BooleanField(default=False, editable=False)

    portable_fields = ("power", "target", "archived")
    quiet_fields = ("archived",)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.power} → {self.target}"

    @property
    def subject(self) -> shared.Character:
        return self.power.character
