from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.columns import FormulaColumn, between
from campaign.log.formatting import signed
from rules.fateclock import effects, health
from sheets import models as shared
from sheets.fateclock.models.character import Character, Stat

EFFECT_STATS = [("", _("nothing: only a note")), *Stat.choices, ("ac", "AC")]


class Skill(shared.Entry):
    value = models.IntegerField(_("bonus"), default=1, validators=between())

    public_fields = portable_fields = ("value",)

    class Meta(shared.Entry.Meta):
        verbose_name = _("skill")


class Roll(shared.SavedRoll):
    portable_fields = ()


class Effect(shared.Effect):
    class Bar(models.TextChoices):
        FAINT = "faint"
        SKIP = "skip"

    damage = FormulaColumn(_("damage each turn"), default="")
    healing = FormulaColumn(_("healing each turn"), default="")
    stat = models.CharField(_("applies to"), max_length=12, choices=EFFECT_STATS, blank=True)
    value = models.IntegerField(
        _("bonus or penalty"), default=0, validators=between(), help_text=_("On a stat, it changes checks only.")
    )
    turns = models.IntegerField(
        _("turns left"), null=True, blank=True, validators=between(1), help_text=_("Empty: until it is removed.")
    )
    # Set by the GM's ruling on a broken spirit. Any other effect forbids nothing.
    bar = models.CharField(max_length=5, choices=Bar, blank=True, default="", editable=False)

    public_fields = portable_fields = ("stat", "value", "turns", "bar")
    quiet_fields = (*shared.Effect.quiet_fields, "bar")
    timed_fields = ("turns",)

    def clean(self) -> None:
        if self.value and not self.stat:
            raise ValidationError({"stat": _("Say which stat it changes, or AC.")})

    @property
    def time_left(self) -> str:
        return Character.time_in_words(self.turns) if self.turns else ""

    @property
    def workings(self) -> list[str]:
        ticking = (
            (self.damage, gettext("damage %(formula)s a turn")),
            (self.healing, gettext("heals %(formula)s a turn")),
        )
        parts = [words % {"formula": formula} for formula, words in ticking if formula]
        return [*parts, *([f"{self.get_stat_display()} {signed(self.value)}"] if self.stat else [])]

    @property
    def is_faint(self) -> bool:
        return self.bar == self.Bar.FAINT

    @property
    def takes_this_round(self) -> bool:
        return self.bar == self.Bar.SKIP and health.is_missed_round(self.turns)

    @property
    def ends_with_mission(self) -> bool:
        return bool(self.bar or self.turns)

    def after(self, passed: int) -> dict[str, Any] | None:
        left = effects.run_down(self.turns, passed)
        return None if left == 0 else {"turns": left}


class Request(shared.Request):
    stat = models.CharField(_("stat"), max_length=12, choices=Stat)
    mental = models.BooleanField(default=False)
    difficulty = models.IntegerField(null=True, blank=True, validators=between())
    hidden_difficulty = models.IntegerField(null=True, blank=True, validators=between())

    public_fields = portable_fields = ("stat", "mental", "difficulty", "hidden_difficulty")
    secret_fields = ("hidden_difficulty",)

    @property
    def label(self) -> str:
        words = [self.get_stat_display()]
        if self.mental:
            words.append(str(_("a test of nerve")))
        if self.difficulty is not None:
            words.append(_("above %(difficulty)s") % {"difficulty": self.difficulty})
        return ", ".join(words)
