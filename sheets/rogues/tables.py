"""The library's foes, items and spells as rows of a table."""

from dataclasses import replace
from typing import ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.fields import TextField
from rules.rogues import foes, statblocks
from rules.rogues.abilities import Ability
from rules.rogues.armour import UNARMOURED
from rules.rogues.gear import Kind
from rules.tables import cells
from rules.tables.headings import COMMON, Column
from sheets.library.tables.entry_layout import EntryLayout
from sheets.library.tables.foe_layout import FoeLayout
from sheets.library.tables.layouts import Values

ABILITIES = [ability.value for ability in Ability]


class Foes(FoeLayout):
    leading = ("level", "hp_max", "armour_base", "damage", "weapon", "morale")
    labels = {**FoeLayout.labels, "level": _("Hit dice")}
    short_forms = statblocks.SHORT_FORMS
    readers = {
        "level": statblocks.hit_dice,
        "speed": cells.feet,
        "price": statblocks.price,
        **dict.fromkeys(ABILITIES, statblocks.bonus),
    }
    may_be_words = (*FoeLayout.may_be_words, "morale", "speed", "gold", "silver", "tin")
    with_units = ("speed", "price")
    toughness = ("level", "hp_max")

    def column(self, key: str) -> Column:
        column = super().column(key)
        return replace(column, headings=[*column.headings, *statblocks.HIT_DICE]) if key == "level" else column

    def usual(self, values: Values) -> Values:
        return dict.fromkeys(ABILITIES, foes.from_hit_dice(values.get("level", 1)).bonus)

    def weapon_name(self, *, is_ranged: bool) -> str:
        return gettext("A shot") if is_ranged else gettext("A blow")


class Items(EntryLayout):
    leading: ClassVar[tuple[str, ...]] = ("kind", "damage", "defence", "slots", "price", "quality")
    omitted: ClassVar[tuple[str, ...]] = ("used",)
    labels = {"spell": _("spell from the list")}
    derived = ("duration",)
    short_forms = statblocks.SHORT_FORMS
    choice_forms = {**statblocks.ABILITIES, **statblocks.CHOICES}
    readers = {
        "price": statblocks.price,
        "range": cells.feet,
        "zone": cells.feet,
        "resist": statblocks.save,
        "duration": statblocks.duration,
        "max_targets": statblocks.targets,
    }
    may_be_words = ("range", "duration", "max_targets", "price")
    with_units = ("price", "range", "zone", "duration")

    def more_fields(self) -> dict[str, forms.Field]:
        return super().more_fields() | {"duration": TextField(label=_("duration"))}

    def remarks(self, values: Values) -> dict[str, str]:
        remarks = super().remarks(values)
        if values.get("kind") == Kind.GRIMOIRE:
            remarks["kind"] = gettext("A grimoire goes among the spells.")
        if values.get("defence") and "kind" not in self.usual(values) | values:
            remarks["defence"] = gettext("Plain gear protects nobody. Give its kind: a shield or a helmet.")
        return remarks

    def usual(self, values: Values) -> Values:
        usual = {"quality_max": values["quality"]} if "quality" in values else {}
        if "damage" in values:
            return usual | {"kind": Kind.WEAPON.value}
        return usual | ({"kind": Kind.ARMOUR.value} if values.get("defence", 0) >= UNARMOURED else {})


class Spells(Items):
    leading = ("spell_level", "spell_damage", "healing", "resist", "on_resist", "max_targets", "range")
    omitted = (
        *("used", "kind", "quantity", "slots", "bundle", "damage", "ranged", "zone", "ammunition", "weapon_type"),
        *("defence", "ration"),
    )
    short_forms = {**statblocks.SHORT_FORMS, "spell_damage": COMMON["damage"]}


LAYOUTS = {"foes": Foes, "items": Items, "spells": Spells}
