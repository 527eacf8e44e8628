"""What a game mixes in to have summons: `Summoning` in its spells, and `Summonable` in its characters."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaign.columns import between
from campaign.models import Row
from sheets.models.character import Character
from sheets.words import times

MOST_SUMMONED = 20


class Summoning(Row):
    """Whom a spell or a power calls. No form or hero's file sets it: the bestiary is the GM's, and so is the choice."""

    if TYPE_CHECKING:
        summon: Summonable | None  # type: ignore[misc]  # each game's own, which an abstract model can't resolve
        summon_id: int | None
    else:
        summon = models.ForeignKey(
            "Character", models.SET_NULL, null=True, blank=True, related_name="+", editable=False
        )
    summon_count = models.IntegerField(
        _("creatures summoned"), default=1, validators=between(1, MOST_SUMMONED), editable=False
    )
    summon_rounds = models.IntegerField(_("rounds of summoning"), default=1, validators=between(1), editable=False)

    public_fields: ClassVar[tuple[str, ...]] = ("summon", "summon_count", "summon_rounds")
    portable_fields: ClassVar[tuple[str, ...]] = public_fields

    class Meta:
        abstract = True

    @property
    def can_summon(self) -> bool:
        return True

    @property
    def summons_in_words(self) -> str:
        """Such as "summons Wolf ×2 (3 rounds)", or nothing."""
        if not self.summon:
            return ""
        creatures = times(self.summon.name, self.summon_count)
        time = self.summon.time_in_words(self.summon_rounds)
        return _("summons %(creatures)s (%(time)s)") % {"creatures": creatures, "time": time}


class Summonable(Character):
    """A summoned creature is a foe if its summoner is. Otherwise it follows the hero whom its summoner is or serves."""

    summoner = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+", editable=False)
    rounds_left = models.IntegerField(null=True, blank=True, validators=between(1), editable=False)

    public_fields: ClassVar[tuple[str, ...]] = ("summoner", "rounds_left")
    portable_fields: ClassVar[tuple[str, ...]] = public_fields
    quiet_fields: ClassVar[tuple[str, ...]] = (*Character.quiet_fields, "rounds_left")
    has_summons: ClassVar[bool] = True

    if TYPE_CHECKING:
        summoner_id: int | None

    class Meta(Character.Meta):
        abstract = True

    def clean(self) -> None:
        super().clean()
        if self.is_summoned and not (self.is_follower or self.is_foe):
            raise ValidationError({"role": _("A summoned creature stays with its summoner until it leaves.")})

    @property
    def is_summoned(self) -> bool:
        return self.rounds_left is not None

    @property
    def time_left(self) -> str:
        return self.time_in_words(self.rounds_left or 0)

    @staticmethod
    def rounds_in(passed: Any) -> int:
        """The game's own measure of time, in rounds."""
        return int(passed)

    @staticmethod
    def time_in_words(rounds: int) -> str:
        return ngettext("%(count)s round", "%(count)s rounds", rounds) % {"count": rounds}
