# django-stubs can't follow an abstract model's link to each game's own `Character`.
# mypy: disable-error-code=misc
from typing import ClassVar

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.columns import FormulaColumn, between
from sheets import models as shared
from sheets.fateclock.models.entries import EFFECT_STATS, Effect

EFFECT_FIELDS = ("effect_name", "effect_turns", "effect_damage", "effect_healing", "effect_stat", "effect_value")


class Working(shared.Entry):
    """What a power or a consumable does to its targets."""

    damage = FormulaColumn(_("damage"))
    heal_hp = FormulaColumn(_("heals HP"))
    heal_sp = FormulaColumn(_("restores SP"))
    max_targets = models.IntegerField(_("targets, at most"), default=1, validators=between(1, limits.CHARACTERS))
    effect_name = models.CharField(_("leaves the effect"), max_length=limits.NAME, blank=True, default="")
    effect_turns = models.IntegerField(
        _("for how many turns"),
        null=True,
        blank=True,
        validators=between(1),
        help_text=_("Empty: until it is removed."),
    )
    effect_damage = FormulaColumn(_("damage each turn"), default="")
    effect_healing = FormulaColumn(_("healing each turn"), default="")
    effect_stat = models.CharField(_("applies to"), max_length=12, choices=EFFECT_STATS, blank=True, default="")
    effect_value = models.IntegerField(_("bonus or penalty"), default=0, validators=between())

    public_fields: ClassVar[tuple[str, ...]] = ("damage", "heal_hp", "heal_sp", "max_targets", *EFFECT_FIELDS)
    portable_fields: ClassVar[tuple[str, ...]] = public_fields

    class Meta(shared.Entry.Meta):
        abstract = True

    def clean(self) -> None:
        if self.effect_value and not self.effect_stat:
            raise ValidationError({"effect_stat": _("Say which stat it changes, or AC.")})

    @property
    def damage_dealt(self) -> str:
        """A consumable that heals is no grenade, though one that was a weapon once may still have its damage."""
        is_medicine = isinstance(self, shared.Item) and (self.heal_hp or self.heal_sp)
        return "" if is_medicine else self.damage

    @property
    def reaches_targets(self) -> bool:
        return bool(self.damage or self.heal_hp or self.heal_sp) or self.leaves_effect

    @property
    def leaves_effect(self) -> bool:
        return any(getattr(self, name) for name in EFFECT_FIELDS)

    def new_effect(self, *, from_foe: bool = False) -> Effect:
        """Unsaved, for one target. With no name of its own it takes its source's, unless that is a foe's secret."""
        columns = {name.removeprefix("effect_"): getattr(self, name) for name in EFFECT_FIELDS}
        name = self.effect_name or (gettext("Effect") if from_foe else self.name)
        return Effect(**columns | {"name": name}, from_foe=from_foe)

    @property
    def is_harmful(self) -> bool:
        return bool(self.damage_dealt) or self.has_ill_effect

    @property
    def has_ill_effect(self) -> bool:
        return bool(self.effect_damage) or self.effect_value < 0
