"""What this game adds to items: fields by kind."""

from sheets.actions import items
from sheets.fateclock.models import Character, Kind

ORDER = ("actor", "item", "name", "kind", "quantity", "damage", "ranged")
FIELDS_OF_KIND: dict[str, set[str]] = {
    Kind.WEAPON: {"damage", "ranged", "min_strength", "min_dexterity", "equipped"},
    Kind.ARMOUR: {"ac", "equipped"},
    Kind.CONSUMABLE: {"heal_hp", "heal_sp"},
}


class AddItem(items.AddItem[Character]):
    more = ("description", "reason")
    field_order = ORDER

    def suggestions(self) -> dict[str, str]:
        return {"damage": "1d20"} if self.cleaned_data.get("kind") == Kind.WEAPON else {}

    def omitted(self) -> set[str]:
        return items.fields_of_other_kinds(FIELDS_OF_KIND, self.cleaned_data.get("kind", Kind.GEAR))


class EditItem(items.EditItem[Character]):
    field_order = ORDER

    def omitted(self) -> set[str]:
        return items.fields_of_other_kinds(FIELDS_OF_KIND, self.cleaned_data.get("kind", Kind.GEAR))
