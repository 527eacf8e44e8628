"""The lists of a sheet: items, skills, effects and powers."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _

from campaign.models import Topic
from sheets.actions import entries, items
from sheets.fateclock.models import Character, Kind

ITEM_ORDER = ("actor", "item", "name", "kind", "quantity", "damage", "ranged")
FIELDS_OF_KIND: dict[object, set[str]] = {
    Kind.WEAPON: {"damage", "ranged", "min_strength", "min_dexterity", "equipped"},
    Kind.ARMOUR: {"ac", "equipped"},
    Kind.CONSUMABLE: {"heal_hp", "heal_sp"},
}


def foreign_fields(kind: object) -> set[str]:
    return set().union(*FIELDS_OF_KIND.values()) - FIELDS_OF_KIND.get(kind, set())


class AddItem(items.AddItem[Character]):
    more = ("description", "reason")

    def set_up(self) -> None:
        super().set_up()
        self.order_fields(ITEM_ORDER)

    def suggestions(self) -> dict[str, str]:
        return {"damage": "1d20"} if self.cleaned_data.get("kind") == Kind.WEAPON else {}

    def omitted(self) -> set[str]:
        return foreign_fields(self.cleaned_data.get("kind"))


class EditItem(items.EditItem[Character]):
    def set_up(self) -> None:
        super().set_up()
        self.order_fields(ITEM_ORDER)

    def omitted(self) -> set[str]:
        return foreign_fields(self.cleaned_data.get("kind"))


class AddSkill(entries.AddEntry[Character]):
    noun = "skill"
    title = _("A new skill")


class EditSkill(entries.EditEntry[Character]):
    noun = "skill"
    title = _("Change the skill")


class RemoveSkill(entries.RemoveEntry[Character]):
    noun = "skill"


class AddEffect(entries.AddEntry[Character]):
    noun = "effect"
    title = _("A new effect")
    topic = Topic.MAGIC


class EditEffect(entries.EditEntry[Character]):
    noun = "effect"
    title = _("Change the effect")
    topic = Topic.MAGIC


class RemoveEffect(entries.RemoveEntry[Character]):
    noun = "effect"
    topic = Topic.MAGIC


class AddPower(entries.AddEntry[Character]):
    noun = "power"
    title = _("A new special ability or spell")
    more = ("description", "stat", "min_stars", "learned", "reason")


class EditPower(entries.EditEntry[Character]):
    noun = "power"
    title = _("Change the power")


class RemovePower(entries.RemoveEntry[Character]):
    noun = "power"
