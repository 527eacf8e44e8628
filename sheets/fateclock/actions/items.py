"""What this game adds to items: fields by kind."""

from campaign.actions.base import Action
from sheets.actions import items
from sheets.fateclock import words
from sheets.fateclock.models import Character, Item, Kind
from sheets.fateclock.models.working import EFFECT_FIELDS

WORKINGS = ("damage", "max_targets", *EFFECT_FIELDS)
FIELDS_OF_KIND: dict[str, set[str]] = {
    Kind.WEAPON: {"damage", "ranged", "min_strength", "min_dexterity", "equipped"},
    Kind.ARMOUR: {"ac", "equipped"},
    Kind.CONSUMABLE: {"heal_hp", "heal_sp", *WORKINGS},
}


class ItemForm(Action):
    field_order = ("actor", "item", "name", "kind", "quantity", "damage", "ranged")

    @property
    def item_kind(self) -> str:
        return str(self.cleaned_data.get("kind", Kind.GEAR))

    @property
    def workings(self) -> tuple[str, ...]:  # type: ignore[override]  # a weapon's damage stays in view
        return WORKINGS if self.item_kind == Kind.CONSUMABLE else ()

    def omitted(self) -> set[str]:
        return items.fields_of_other_kinds(FIELDS_OF_KIND, self.item_kind)

    def read_back(self, item: Item) -> str:
        return words.sentence(item) if item.kind == Kind.CONSUMABLE else ""


class AddItem(ItemForm, items.AddItem[Character]):
    more = ("description", "reason")

    def suggestions(self) -> dict[str, str]:
        return {"damage": "1d20"} if self.item_kind == Kind.WEAPON else {}

    def revisions(self) -> dict[str, str]:
        """The damage that was suggested for a weapon must not turn a first-aid kit into a grenade."""
        was_a_weapon = "min_strength" in self.given
        return {"damage": ""} if was_a_weapon and self.item_kind == Kind.CONSUMABLE else {}

    def preview(self) -> str:
        return self.read_back(self.made)


class EditItem(ItemForm, items.EditItem[Character]):
    def preview(self) -> str:
        return self.read_back(self.edited(self.entry))
