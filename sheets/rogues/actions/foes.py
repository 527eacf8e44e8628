"""Foes from their hit dice."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import FlagField, NumberField, StoredFormulaField, TextField
from rules.rogues import foes
from rules.rogues.abilities import Ability
from rules.rogues.armour import UNARMOURED
from rules.rogues.gear import Kind
from sheets.actions import foes as shared
from sheets.library import actions as library
from sheets.models import Entry
from sheets.rogues.models import Character, Item


def creature(numbers: foes.Foe, **fields: Any) -> Character:
    bonuses = {ability.value: numbers.bonus for ability in Ability}
    return Character(hp=numbers.hp, hp_max=numbers.hp, **bonuses, **fields)


class AddFoes(shared.AddFoes[Character]):
    more = ("weapon", "ranged", "morale", "ideal_against", "reason")

    hit_dice = NumberField(label=_("Hit dice"), min_value=1, max_value=limits.LEVEL, initial=1)
    armour = NumberField(label=_("Armour defence"), min_value=0, initial=UNARMOURED)
    morale = NumberField(label=_("Morale rating"), min_value=0, initial=foes.DEFAULT_MORALE)
    damage = StoredFormulaField(label=_("Its damage"), initial="d6")
    weapon = TextField(label=_("What it fights with"), required=False, max_length=limits.NAME)
    ranged = FlagField(label=_("It attacks at range"))
    ideal_against = TextField(
        label=_("ideal against it"),
        required=False,
        max_length=limits.NAME,
        help_text=_("Types of weapon, such as “blunt, silver”. They deal one more damage die."),
    )

    def set_up(self) -> None:
        self.order_fields(["name", "hit_dice", "armour", "damage", "hidden", "weapon", "ranged", "morale"])

    def preview(self) -> str:
        numbers = foes.from_hit_dice(self.cleaned_data["hit_dice"])
        values = {"count": self.cleaned_data["name"][1], "hp": numbers.hp, "bonus": numbers.bonus}
        return gettext("Foes: %(count)s. Each has %(hp)s HP, and +%(bonus)s in every ability.") % values

    def build(self) -> tuple[Character, list[Entry]]:
        asked = self.cleaned_data
        numbers = foes.from_hit_dice(asked["hit_dice"])
        foe = creature(numbers, level=asked["hit_dice"], armour_base=asked["armour"], morale=asked["morale"])
        foe.ideal_against = asked["ideal_against"]
        name = asked["weapon"] or (gettext("A shot") if asked["ranged"] else gettext("A blow"))
        return foe, [Item(name=name, kind=Kind.WEAPON.value, damage=asked["damage"], ranged=asked["ranged"])]


class AddLibraryFoe(library.AddLibraryFoe[Character], AddFoes):
    pass
