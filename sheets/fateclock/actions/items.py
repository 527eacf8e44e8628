"""What this game adds to items: fields by kind."""

from __future__ import annotations

from sheets.actions import items
from sheets.fateclock.models import Character, Kind

ORDER = ("actor", "item", "name", "kind", "quantity", "damage", "ranged")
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
        self.order_fields(ORDER)

    def suggestions(self) -> dict[str, str]:
        return {"damage": "1d20"} if self.cleaned_data.get("kind") == Kind.WEAPON else {}

    def omitted(self) -> set[str]:
        return foreign_fields(self.cleaned_data.get("kind"))


class EditItem(items.EditItem[Character]):
    def set_up(self) -> None:
        super().set_up()
        self.order_fields(ORDER)

    def omitted(self) -> set[str]:
        return foreign_fields(self.cleaned_data.get("kind"))
