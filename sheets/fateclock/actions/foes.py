"""Foes from a few numbers."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.actions.editing import filled
from campaign.fields import FlagField, NumberField, StoredFormulaField
from rules.fateclock import creation
from sheets.actions import foes as shared
from sheets.fateclock.models import Character, Item, Kind, Stat
from sheets.library import actions as library
from sheets.models import Entry


class AddFoes(shared.AddFoes[Character]):
    more = ("sp_base", "ranged", "reason")

    hp_base = NumberField(label="HP", min_value=1, initial=creation.BASE_HP)
    ac_base = NumberField(label="AC", initial=0)
    damage = StoredFormulaField(label=_("Weapon's damage"), required=False, help_text=_("Empty: unarmed, 1d10."))
    strength = NumberField(label=Stat.STRENGTH.label, min_value=0, initial=0)
    sp_base = NumberField(label="SP", min_value=0, initial=creation.BASE_SP)
    ranged = FlagField(label=_("ranged"))

    def set_up(self) -> None:
        self.order_fields(["name", "hp_base", "ac_base", "damage", "strength"])

    def build(self) -> tuple[Character, list[Entry]]:
        given = self.cleaned_data
        foe = filled(Character(), {name: given[name] for name in ("hp_base", "sp_base", "ac_base", "strength")})
        weapon = Item(name=gettext("Weapon"), kind=Kind.WEAPON, damage=given["damage"], ranged=given["ranged"])
        return foe, [weapon] if weapon.damage else []


class AddLibraryFoe(library.AddLibraryFoe[Character], AddFoes):
    pass
