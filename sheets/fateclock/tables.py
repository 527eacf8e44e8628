"""The library's foes, gear and powers as rows of a table."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from campaign.fields import NumberField
from rules.fateclock import statblocks
from rules.fateclock.stats import STATS, Stars
from sheets.fateclock.models import Kind
from sheets.library.tables.entry_layout import EntryLayout
from sheets.library.tables.foe_layout import FoeLayout
from sheets.library.tables.layouts import Values


class Foes(FoeLayout):
    """A table's HP, SP and AC are what the sheet will show, stars included."""

    leading = ("hp_max", "sp_max", "ac", "hp_base", "sp_base", "ac_base", "damage", "weapon")
    derived = ("hp_max", "sp_max", "ac")
    short_forms = statblocks.SHORT_FORMS
    readers = dict.fromkeys(STATS, statblocks.stars)
    toughness = ("hp_max", "hp_base")

    def more_fields(self) -> dict[str, forms.Field]:
        return super().more_fields() | {
            "hp_max": NumberField(label="HP", min_value=1),
            "sp_max": NumberField(label="SP", min_value=0),
            "ac": NumberField(label="AC"),
        }

    def usual(self, values: Values) -> Values:
        stars = Stars(**{stat: values[stat] for stat in STATS if stat in values})
        sums = {"hp_max": ("hp_base", stars.hp_bonus), "sp_max": ("sp_base", stars.sp_bonus)}
        bases = {}
        for total, (base, bonus) in (sums | {"ac": ("ac_base", stars.ac_bonus)}).items():
            if total in values:
                bases[base] = self._base(total, base, values, bonus)
        return bases

    def _base(self, total: str, base: str, values: Values, bonus: int) -> int:
        without_stars: int = values[total] - bonus
        problem = ValidationError(
            {total: gettext("It does not add up: the stars alone give %(bonus)s.") % {"bonus": bonus}}
        )
        try:
            self.fields[base].run_validators(without_stars)
        except ValidationError:
            raise problem from None
        if values.get(base, without_stars) != without_stars:
            raise problem
        return without_stars


class Items(EntryLayout):
    leading = ("kind", "damage", "ac", "quantity")
    short_forms = statblocks.SHORT_FORMS
    choice_forms = statblocks.CHOICES
    readers = dict.fromkeys(("min_strength", "min_dexterity"), statblocks.stars) | {"max_targets": statblocks.targets}
    may_be_words = ("max_targets", "effect_turns")

    def usual(self, values: Values) -> Values:
        if values.keys() & {"heal_hp", "heal_sp", "effect_name"}:
            return {"kind": Kind.CONSUMABLE.value}
        if "damage" in values:
            return {"kind": Kind.WEAPON.value}
        return {"kind": Kind.ARMOUR.value} if values.get("ac") else {}


class Powers(EntryLayout):
    leading = ("cost", "turns", "damage", "heal_hp", "max_targets")
    short_forms = statblocks.SHORT_FORMS
    choice_forms = statblocks.CHOICES
    readers = {"min_stars": statblocks.stars, "max_targets": statblocks.targets}
    may_be_words = ("max_targets", "effect_turns", "turns")


LAYOUTS = {"foes": Foes, "items": Items, "spells": Powers}
