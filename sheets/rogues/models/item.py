from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign import limits
from campaign.columns import between
from campaign.errors import worded
from campaign.facts import fold
from campaign.models import Change
from rules.errors import BadInput
from rules.rogues import catalogue, combat, gear, magic, spells
from rules.rogues.armour import usual_defence
from rules.rogues.gear import Kind
from sheets import models as shared
from sheets.models.library import Shareable
from sheets.rogues.models.spell import SpellSource
from sheets.rogues.words import KINDS, choices


class Item(SpellSource, Shareable):
    kind = models.CharField(_("kind"), max_length=8, choices=choices(KINDS), default=Kind.GEAR.value)
    slots = models.IntegerField(_("slots"), default=1, validators=between(0))
    bundle = models.IntegerField(
        _("in a bundle"),
        default=1,
        validators=between(1),
        help_text=_("So many take the room of one: 20 for arrows."),
    )
    price = models.IntegerField(
        _("price in tin"), default=0, validators=between(0), help_text=_("Of one. A gold coin is 100 tin.")
    )
    quality = models.IntegerField(_("quality"), default=gear.DEFAULT_QUALITY, validators=between(0))
    quality_max = models.IntegerField(_("quality when new"), default=gear.DEFAULT_QUALITY, validators=between(0))
    zone = models.IntegerField(
        _("zone in feet"),
        default=combat.BOW_ZONE,
        validators=between(0),
        help_text=_("Leaving it provokes a shot: 30 for a bow or crossbow, 20 for a sling."),
    )
    # A name and not a relation: it holds when the bow changes hands, and when arrows run out and are bought again.
    ammunition = models.CharField(
        _("ammunition"),
        max_length=limits.NAME,
        blank=True,
        help_text=_("The name of the item that each shot spends. Leave empty not to count shots."),
    )
    weapon_type = models.CharField(
        _("type of weapon"),
        max_length=limits.NAME,
        blank=True,
        default="",
        help_text=_("Such as “blunt” or “silver”. The shop's weapons are known by their names."),
    )
    defence = models.IntegerField(
        pgettext_lazy("of an item", "defence"),
        default=1,
        validators=between(0),
        help_text=_("Body armour's whole value, such as 12, or what a helmet or shield adds."),
    )
    spell_level = models.IntegerField(_("spell level"), default=0, validators=between(0, limits.LEVEL))
    spell = models.CharField(_("spell from the list"), max_length=40, blank=True)
    more_spells = models.TextField(
        _("further spells"),
        max_length=limits.NOTES,
        blank=True,
        help_text=_("Only for that one book. A spell a line, with its level: “Fireball, 3”."),
    )
    used = models.BooleanField(_("used today"), default=False)
    ration = models.BooleanField(_("food for a rest"), default=False)

    public_fields = portable_fields = (
        *("kind", "slots", "bundle", "price", "quality", "quality_max", "zone", "ammunition", "defence"),
        *("spell_level", "spell", "more_spells", "used", "ration", "weapon_type"),
    )
    quiet_fields = (*shared.Item.quiet_fields, "spell")
    dependent_fields = ("quality", "defence")
    wearing_fields = ("quality", "used")
    timed_fields = ("used",)

    class Meta(shared.Item.Meta):
        verbose_name = _("item")
        constraints = (
            models.CheckConstraint(
                name="rogues_quality_within_maximum", condition=Q(quality__gte=0, quality__lte=F("quality_max"))
            ),
            models.CheckConstraint(
                name="rogues_amounts_not_negative",
                condition=Q(quantity__gte=0, slots__gte=0, price__gte=0, bundle__gte=1),
            ),
            models.CheckConstraint(
                name="rogues_one_grimoire_one_slot", condition=~Q(kind="grimoire") | Q(quantity=1, slots=1)
            ),
        )

    def clean(self) -> None:
        if self.quality > self.quality_max:
            message = _("Quality can't be above its maximum of %(limit)s.") % {"limit": self.quality_max}
            raise ValidationError({"quality": message})
        if self.kind == Kind.GRIMOIRE and self.quantity != 1:
            raise ValidationError({"quantity": _("Grimoires are never stacked or copied.")})
        if self.kind == Kind.GRIMOIRE and self.slots != 1:
            raise ValidationError({"slots": _("A grimoire takes exactly one slot.")})
        if self.spell and self.spell not in spells.SPELLS:
            raise ValidationError({"spell": _("The list has no such spell.")})
        try:
            magic.listed_spells(self.more_spells)
        except BadInput as problem:
            raise ValidationError({"more_spells": worded(problem)}) from problem
        super().clean()

    def fill_in(self, absent: Collection[str]) -> None:
        if "quality" in absent:
            self.quality = self.quality_max
        if "defence" in absent:
            self.defence = usual_defence(self.kind)
        if "used" in absent:
            self.used = False

    def compared(self, name: str) -> object:
        """A ware is the same in either language."""
        if name not in ("name", "ammunition"):
            return super().compared(name)
        text = fold(getattr(self, name))
        ware = catalogue.named(text)
        return fold(ware.name.en) if ware else text

    @property
    def stacks(self) -> bool:
        return not self.holds_spell

    def was_cast_from(self) -> bool:
        """On any day, as the log has it. A cast that was undone does not count."""
        marks = Change.objects.filter(model=self._meta.label_lower, row=self.pk, field="used", event__undone=False)
        return self.used or marks.exclude(event__kind="undo").exists()

    @property
    def slots_taken(self) -> int:
        return gear.entry_slots(self.slots, self.quantity, self.bundle)

    @property
    def value(self) -> int:
        return self.price * self.quantity

    @property
    def is_weapon(self) -> bool:
        return self.kind == Kind.WEAPON

    @property
    def holds_spell(self) -> bool:
        return self.kind in magic.SOURCES

    @property
    def can_summon(self) -> bool:
        return self.holds_spell

    @property
    def is_potion(self) -> bool:
        return self.kind == Kind.GEAR and bool(self.healing)

    @property
    def is_broken(self) -> bool:
        return gear.is_broken(self.quality)

    @property
    def is_worn_down(self) -> bool:
        return self.quality < self.quality_max

    @property
    def spell_levels(self) -> dict[str, int]:
        """A grimoire is named for its spell. A rare one has more."""
        further = magic.listed_spells(self.more_spells) if self.kind == Kind.GRIMOIRE else {}
        return {self.name: self.spell_level} | further

    @property
    def written_spell(self) -> spells.Spell:
        make = spells.written if self.kind == Kind.GRIMOIRE else spells.custom
        return spells.SPELLS.get(self.spell) or make(self.name, self.description)

    def cast_by(self, level: int, name: str = "") -> spells.Casting:
        """Its spell, or the further one of this name, which has nothing but a name."""
        if name and name != self.name:
            return spells.written(name, "").cast_by(level, None)
        return self.casting_at(level)
