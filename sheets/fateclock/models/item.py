from functools import cache

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaign.columns import between
from campaign.facts import fold
from rules.fateclock import combat
from rules.fateclock.starters import GEAR
from sheets import models as shared
from sheets.fateclock.models.working import Working
from sheets.models.library import Shareable
from sheets.words import in_every_language


class Kind(models.TextChoices):
    GEAR = "gear", pgettext_lazy("Fate Clock item", "gear")
    WEAPON = "weapon", pgettext_lazy("Fate Clock item", "weapon")
    ARMOUR = "armour", pgettext_lazy("Fate Clock item", "armour")
    CONSUMABLE = "consumable", pgettext_lazy("Fate Clock item", "consumable")


@cache
def _starter_texts() -> dict[str, str]:
    """The names and descriptions of ready-made gear, folded, from any language to English."""
    texts = [text for starter in GEAR.values() for text in (starter.name, starter.description) if text]
    translations = in_every_language(lambda: {gettext(text): text for text in texts})
    return {fold(worded): fold(english) for each in translations for worded, english in each.items()}


class Item(shared.Item, Working, Shareable):
    kind = models.CharField(pgettext_lazy("Fate Clock item", "kind"), max_length=10, choices=Kind, default=Kind.GEAR)
    ac = models.IntegerField("AC", default=0, validators=between())
    min_strength = models.IntegerField(_("STRENGTH needed"), default=0, validators=between(0))
    min_dexterity = models.IntegerField(_("DEXTERITY needed"), default=0, validators=between(0))

    public_fields = portable_fields = ("kind", "ac", "min_strength", "min_dexterity")

    class Meta(shared.Item.Meta):
        verbose_name = _("item")
        constraints = (models.CheckConstraint(condition=Q(quantity__gte=0), name="fateclock_quantity"),)

    def compared(self, name: str) -> object:
        value = super().compared(name)
        return _starter_texts().get(fold(str(value)), value) if name in ("name", "description") else value

    @property
    def counts_by_line(self) -> bool:
        return self.protects

    @property
    def protects(self) -> bool:
        return self.kind == Kind.ARMOUR and self.equipped and self.quantity > 0

    @property
    def is_weapon(self) -> bool:
        return self.kind == Kind.WEAPON and self.quantity > 0

    @property
    def is_consumable(self) -> bool:
        return self.kind == Kind.CONSUMABLE and self.quantity > 0

    @property
    def weapon(self) -> combat.Weapon:
        return combat.Weapon(self.damage, self.ranged, self.min_strength, self.min_dexterity)
