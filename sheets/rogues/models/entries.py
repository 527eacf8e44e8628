from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.columns import between
from campaign.log.formatting import signed
from rules.errors import BadInput, gettext_noop
from rules.rogues.effects import ARMOUR, MOST_TICKING_ROUNDS, ROUNDS_PER_MINUTE, Duration
from sheets import models as shared
from sheets.rogues import words

STATS = [*words.choices(words.ABILITIES), (ARMOUR, _("Armour defence"))]


class Effect(shared.Effect):
    """A condition or a running spell."""

    rounds = models.IntegerField(_("rounds"), null=True, blank=True, validators=between(1))
    minutes = models.IntegerField(
        _("minutes"),
        null=True,
        blank=True,
        validators=between(1),
        help_text=_("With no rounds or minutes, it lasts until somebody removes it."),
    )
    description = models.TextField(_("description"), max_length=limits.NOTES, blank=True)
    stat = models.CharField(_("applies to"), max_length=12, choices=STATS, blank=True, default="")
    value = models.IntegerField(_("bonus or penalty"), default=0, validators=between())
    exposed = models.BooleanField(_("open to attack"), default=False)
    # A lasting spell on its caster, and its name on each target, hold the number of the event that cast it.
    cast = models.IntegerField(null=True, blank=True, default=None, editable=False, validators=between(1))
    mark_of = models.IntegerField(null=True, blank=True, default=None, editable=False, validators=between(1))

    public_fields = ("rounds", "minutes", "description", "stat", "value", "exposed")
    portable_fields = (*public_fields, "cast", "mark_of")
    # Every round would otherwise list every effect.
    quiet_fields = (*shared.Effect.quiet_fields, "rounds", "minutes", "cast", "mark_of")
    timed_fields = ("rounds", "minutes")

    class Meta(shared.Effect.Meta):
        constraints = (models.CheckConstraint(name="rogues_time_left", condition=Q(rounds__gte=1) & Q(minutes__gte=1)),)

    def clean(self) -> None:
        if self.value and not self.stat:
            raise ValidationError({"stat": _("Say which ability it changes, or armour defence.")})
        if self.ticks and (self.rounds or 0) > MOST_TICKING_ROUNDS:
            message = _("An effect that hurts or heals each round can last no more than %(limit)s rounds.")
            raise ValidationError({"rounds": message % {"limit": MOST_TICKING_ROUNDS}})

    @property
    def evident_fields(self) -> tuple[str, ...]:
        return *super().evident_fields, "exposed"

    @property
    def duration(self) -> Duration:
        return Duration(self.minutes, self.rounds)

    def after(self, passed: Duration) -> dict[str, Any] | None:
        if (left := self.duration.after(passed)) is None:
            return None
        # One that came from a file or an earlier release can have more minutes than a column holds.
        minutes = min(left.minutes or 0, limits.NUMBER)
        return {"minutes": minutes or None, "rounds": left.in_rounds - minutes * ROUNDS_PER_MINUTE or None}

    def require_within_limit(self) -> None:
        """For what is typed. It is not in `clean`, which stored effects must pass to be imported."""
        if self.duration.in_rounds > Duration(minutes=limits.NUMBER).in_rounds:
            raise BadInput(gettext_noop("An effect can last no more than %(limit)s minutes."), limit=limits.NUMBER)

    @property
    def time_left(self) -> str:
        return words.time(self.duration)

    @property
    def workings(self) -> list[str]:
        bonus = [f"{self.get_stat_display()} {signed(self.value)}"] if self.value else []
        return [*super().workings, *bonus, *([gettext("open to attack")] if self.exposed else [])]


class Roll(shared.SavedRoll):
    portable_fields = ()


class Request(shared.Request):
    ability = models.CharField(_("ability"), max_length=12, choices=words.choices(words.ABILITIES))
    edge = models.CharField(max_length=12, choices=words.choices(words.EDGES), blank=True)
    modifier = models.IntegerField(default=0, validators=between())

    public_fields = portable_fields = ("ability", "edge", "modifier")

    @property
    def label(self) -> str:
        terms = (
            words.ABILITIES[self.ability],
            self.edge and words.EDGES[self.edge].lower(),
            self.modifier and signed(self.modifier),
        )
        return ", ".join(str(term) for term in terms if term)
