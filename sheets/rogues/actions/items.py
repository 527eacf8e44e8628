"""What this game adds to items: fields by kind, the guard on spells, and repair."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.actions.base import Action
from campaign.errors import FORBIDDEN
from campaign.fields import NumberField
from campaign.models import Row, Topic
from campaign.turn import Turn
from rules.rogues import gear
from rules.rogues.gear import Kind
from sheets.actions import items
from sheets.actions.base import CharacterAction, keep_if_veiled
from sheets.fields import EntryField
from sheets.rogues import words
from sheets.rogues.actions.money import spend
from sheets.rogues.models import Character, Item

STACK = {"slots", "quantity", "bundle"}
WORN = {"slots", "defence", "equipped", "quality", "quality_max"}
FIELDS_OF_KIND: dict[str, set[str]] = {
    Kind.GEAR: {*STACK, "ration", "quality", "quality_max"},
    Kind.WEAPON: {*STACK, "damage", "ranged", "zone", "ammunition", "equipped", "quality", "quality_max"},
    Kind.ARMOUR: WORN,
    Kind.HELMET: WORN,
    Kind.SHIELD: WORN,
    Kind.GRIMOIRE: {"spell_level", "more_spells", "used"},
    Kind.RING: {"slots", "used"},
}
ORDER = (
    "actor",
    "item",
    "name",
    "kind",
    "damage",
    "ranged",
    "zone",
    "ammunition",
    "defence",
    "spell_level",
    "slots",
    "quantity",
    "price",
)
FOLDED = ("bundle", "quality", "quality_max", "equipped", "ration", "used", "more_spells", "reason")
SPELL = ("name", "description", "kind", "spell", "spell_level")


def foreign_fields(kind: str, *, ranged: bool) -> set[str]:
    foreign = items.fields_of_other_kinds(FIELDS_OF_KIND, kind) | {"spell"}
    return foreign if ranged else foreign | {"zone", "ammunition"}


def refuse_rare_books(action: Action, new: Iterable[Item]) -> None:
    if not action.member.is_gm and any(item.more_spells for item in new):
        action.add_error(None, ValidationError(_("Only the GM can give a book several spells."), code=FORBIDDEN))


class AddItem(items.AddItem[Character]):
    more = FOLDED
    field_order = ORDER

    def clean(self) -> None:
        super().clean()
        if not self.errors:
            refuse_rare_books(self, [self.made])

    def suggestions(self) -> dict[str, str]:
        return {"damage": "d6"} if self.cleaned_data.get("kind") == Kind.WEAPON else {}

    def omitted(self) -> set[str]:
        kind, ranged = self.cleaned_data.get("kind", Kind.GEAR), self.cleaned_data.get("ranged", False)
        return foreign_fields(kind, ranged=ranged) | (set() if self.member.is_gm else {"more_spells"})


class EditItem(items.EditItem[Character]):
    more = FOLDED
    field_order = ORDER

    def gm_fields(self, row: Row) -> tuple[str, ...]:
        item = self.entry
        return ("more_spells", *(SPELL if item.holds_spell else ()), *(["used"] if item.used else ()))

    def omitted(self) -> set[str]:
        if not self.entry:
            return set(self.columns)
        edited = self.edited(self.entry)
        return super().omitted() | foreign_fields(edited.kind, ranged=edited.ranged)


class Repair(CharacterAction[Character]):
    title = _("Repair")
    about = _("Each point of quality costs a tenth of the item's price.")
    button = _("Pay and repair")
    topic = Topic.ITEMS
    settled = ("actor", "item")

    item = EntryField(label=_("Item"), where=lambda item: item.is_worn_down)
    points = NumberField(label=_("Points of quality"), min_value=1, required=False)

    def mending(self) -> gear.Repair:
        self.character.require_able()
        item = self.cleaned_data["item"]
        return gear.repair(item.quality, item.quality_max, item.price, self.cleaned_data["points"])

    def suggestions(self) -> dict[str, int]:
        item = self.cleaned_data.get("item")
        return {"points": item.quality_max - item.quality} if item and item.is_worn_down else {}

    def preview(self) -> str:
        amounts = {"cost": words.money(self.mending().cost), "purse": words.money(self.character.coins)}
        return gettext("Cost: %(cost)s · In the purse: %(purse)s") % amounts

    def perform(self, turn: Turn) -> None:
        actor, item, mended = self.character, self.cleaned_data["item"], self.mending()
        spend(turn, actor, mended.cost)
        turn.change(item, quality=mended.quality)
        keep_if_veiled(turn, actor)
        turn.log("repair", actor=actor, item=item, points=mended.points, cost=mended.cost)
