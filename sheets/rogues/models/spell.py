# django-stubs can't follow an abstract model's link to each game's own `Character`.
# mypy: disable-error-code=misc
"""What an item's spell, or a potion, does."""

from dataclasses import replace
from typing import ClassVar

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.text import capfirst
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.columns import between
from rules.rogues import levelled, spells
from rules.rogues.abilities import Ability
from rules.rogues.effects import Duration, left_by_spell
from rules.rogues.spells import Casting, OnResist, Reach
from sheets import models as shared
from sheets.rogues import words
from sheets.rogues.columns import LevelCountColumn, LevelFormulaColumn
from sheets.rogues.models.entries import STATS, Effect

EFFECT = ("effect_name", "effect_rounds", "effect_damage", "effect_healing", "effect_stat", "effect_value")
WORKINGS = (
    *("spell_damage", "healing", "max_targets", "range", "resist", "on_resist", "spell_rounds", "spell_minutes"),
    *EFFECT,
)


class SpellSource(shared.Summoning, shared.Item):
    spell_damage = LevelFormulaColumn(_("spell damage"), help_text=_("L is the caster's level: Ld6, 1d8+L."))
    healing = LevelFormulaColumn(_("healing"))
    max_targets = LevelCountColumn(_("most targets"), help_text=_("A number, L or L+1."))
    range = models.IntegerField(_("range in feet"), null=True, blank=True, validators=between(0))
    resist = models.CharField(
        _("resisted with"),
        max_length=12,
        choices=[("", _("It does not resist")), *words.choices(words.ABILITIES)],
        blank=True,
        default="",
    )
    on_resist = models.CharField(
        _("one who resists takes"), max_length=4, choices=words.choices(words.ON_RESIST), default=OnResist.NONE.value
    )
    spell_rounds = models.IntegerField(_("lasts, in rounds"), null=True, blank=True, validators=between(0))
    spell_minutes = models.IntegerField(_("lasts, in minutes"), null=True, blank=True, validators=between(0))
    effect_name = models.CharField(_("effect left on a target"), max_length=limits.NAME, blank=True, default="")
    effect_rounds = models.IntegerField(_("the effect's rounds"), null=True, blank=True, validators=between(1))
    effect_damage = LevelFormulaColumn(_("the effect's damage each round"))
    effect_healing = LevelFormulaColumn(_("the effect's healing each round"))
    effect_stat = models.CharField(_("the effect changes"), max_length=12, choices=STATS, blank=True, default="")
    effect_value = models.IntegerField(_("the effect's bonus or penalty"), default=0, validators=between())

    public_fields: ClassVar[tuple[str, ...]] = WORKINGS
    portable_fields: ClassVar[tuple[str, ...]] = WORKINGS

    class Meta(shared.Item.Meta):
        abstract = True

    def clean(self) -> None:
        try:
            if effect := self.effect_left(level=1):
                effect.clean()
        except ValidationError as error:
            raise ValidationError({f"effect_{name}": texts for name, texts in error.message_dict.items()}) from error

    @property
    def written_spell(self) -> spells.Spell:
        """Its spell as the name and the text have it."""
        raise NotImplementedError

    @property
    def leaves_effect(self) -> bool:
        return any(getattr(self, name) for name in EFFECT)

    def casting_at(self, level: int) -> Casting:
        """Its spell in the reader's language, with L worked out and its columns in place of what is usual."""
        casting = self.written_spell.cast_by(level, get_language() or settings.LANGUAGE_CODE)
        if self.spell_rounds is not None or self.spell_minutes is not None:
            casting = replace(casting, minutes=self.spell_minutes or None, rounds=self.spell_rounds or None)
        if self.range is not None:
            casting = replace(casting, reach=Reach.RANGE, range_feet=self.range)
        if self.max_targets:
            casting = replace(casting, max_targets=levelled.count_at(self.max_targets, level))
        if self.resist or self.spell_damage or self.healing or self.leaves_effect:
            casting = replace(casting, resisted=bool(self.resist))
        return replace(
            casting,
            damage=levelled.worked_out(self.spell_damage, level),
            healing=levelled.worked_out(self.healing, level),
            resist=Ability(self.resist) if self.resist else None,
            on_resist=OnResist(self.on_resist),
        )

    def effect_left(self, level: int) -> Effect | None:
        """What stays on a target. With no rounds of its own, it lasts as long as the spell does."""
        if not self.leaves_effect:
            return None
        casting = self.casting_at(level)
        effect = Effect(
            name=self.effect_name or casting.name,
            rounds=self.effect_rounds,
            damage=levelled.worked_out(self.effect_damage, level),
            healing=levelled.worked_out(self.effect_healing, level),
            stat=self.effect_stat,
            value=self.effect_value,
        )
        if effect.rounds is None:
            lasts = left_by_spell(Duration(casting.minutes, casting.rounds), ticks=effect.ticks)
            effect.minutes, effect.rounds = lasts.minutes, lasts.rounds
        return effect

    def workings_at(self, level: int) -> str:
        """Its columns read back as sentences."""
        parts = [words.workings(self.casting_at(level))]
        if effect := self.effect_left(level):
            does = ", ".join(filter(None, [*effect.workings, effect.time_left or gettext("until removed")]))
            parts.append(gettext("Leaves “%(name)s”: %(does)s.") % {"name": effect.name, "does": does})
        if summons := self.summons_in_words:
            parts.append(f"{capfirst(summons)}.")
        return " ".join(filter(None, parts))
