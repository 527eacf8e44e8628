"""What this game adds to items: fields by kind, the numbers of wares, and the guard on spells."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.actions.base import Action
from campaign.errors import FORBIDDEN
from campaign.fields import TextField
from campaign.models import Row
from rules.rogues import catalogue, levelled
from rules.rogues.armour import usual_defence
from rules.rogues.gear import Kind
from sheets.actions import items
from sheets.rogues import wares
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Character, Item
from sheets.rogues.models.spell import WORKINGS

STACK = {"slots", "quantity", "bundle"}
WORN = {"slots", "defence", "equipped", "quality", "quality_max"}
FIELDS_OF_KIND: dict[str, set[str]] = {
    Kind.GEAR: {*STACK, "healing", "ration", "quality", "quality_max"},
    Kind.WEAPON: {
        *STACK,
        "damage",
        "ranged",
        "zone",
        "ammunition",
        "weapon_type",
        "equipped",
        "quality",
        "quality_max",
    },
    Kind.ARMOUR: WORN,
    Kind.HELMET: WORN,
    Kind.SHIELD: WORN,
    Kind.GRIMOIRE: {"spell_level", "more_spells", "used", *WORKINGS},
    Kind.RING: {"slots", "used", *WORKINGS},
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
    *WORKINGS,
)
FOLDED = ("weapon_type", "bundle", "quality", "quality_max", "equipped", "ration", "used", "more_spells", "reason")
SPELL = ("name", "description", "kind", "spell", "spell_level", *WORKINGS)
USUAL_DAMAGE = "d6"


def foreign_fields(kind: str, *, ranged: bool) -> set[str]:
    foreign = items.fields_of_other_kinds(FIELDS_OF_KIND, kind) | {"spell"}
    return foreign if ranged else foreign | {"zone", "ammunition"}


def refuse_rare_books(action: Action, new: Iterable[Item]) -> None:
    if not action.member.is_gm and any(item.more_spells for item in new):
        action.add_error(None, ValidationError(_("Only the GM can give a book several spells."), code=FORBIDDEN))


def read_back(item: Item) -> str:
    """What a spell or a potion will do in its holder's hands."""
    if item.is_potion:
        healing = levelled.worked_out(item.healing, item.character.level)
        return gettext("Heals %(formula)s.") % {"formula": healing}
    return item.workings_at(item.character.level) if item.holds_spell else ""


def suggested_field() -> TextField:
    return TextField(required=False, max_length=limits.REASON, widget=forms.HiddenInput)


def redraw(action: Action, names: Iterable[str], mark: str) -> None:
    """A page keeps the value of a field that it shows already, so one that the dialog fills in gets a new id."""
    for name in action.fields.keys() & names:
        action.fields[name].widget.attrs["id"] = f"id_{name}-{mark}"


class AddItem(items.AddItem[Character]):
    more = FOLDED
    workings = WORKINGS
    field_order = ORDER

    # The dialog's own note: the ware that it last went by, then the fields that it filled in from it.
    suggested = suggested_field()

    def clean(self) -> None:
        super().clean()
        key, names = self._filled_in
        redraw(self, names, key)
        if not self.errors:
            refuse_rare_books(self, [self.made])

    def suggestions(self) -> dict[str, str]:
        return {"damage": USUAL_DAMAGE} if self.cleaned_data.get("kind") == Kind.WEAPON else {}

    def revisions(self) -> dict[str, Any]:
        """A ware's name brings its numbers, and takes them away again. What the player has set stays."""
        ware, (key, filled) = catalogue.meant_by(self.cleaned_data.get("name", "")), self._filled_in
        earlier = {name: value for name, value in self._numbers(key).items() if name in filled}
        if ware and not self._holds("kind", ware.kind, Kind.GEAR, earlier.get("kind")):
            ware = None
        if (ware.key if ware else "") == key:
            return {}
        blank = self.defaults() | {"damage": USUAL_DAMAGE}
        cleared = {name: blank.get(name, "") for name, value in earlier.items() if self._holds(name, value)}
        if not ware:
            return cleared | {"suggested": ""}
        numbers = self._numbers(ware.key)
        fresh = {
            name: value for name, value in numbers.items() if name in cleared or self._holds(name, blank.get(name))
        }
        return cleared | fresh | {"suggested": " ".join([ware.key, *fresh])}

    def preview(self) -> str:
        if not (ware := catalogue.WARES.get(self._filled_in[0])):
            return read_back(self.made)
        terms = {"name": wares.name_of(ware), "particulars": wares.particulars(ware)}
        return gettext("Filled in from the shop's “%(name)s”: %(particulars)s. Change whatever differs.") % terms

    @property
    def _filled_in(self) -> tuple[str, list[str]]:
        key, _space, names = self.cleaned_data.get("suggested", "").partition(" ")
        return key, names.split()

    def _numbers(self, key: str) -> dict[str, Any]:
        ware = catalogue.WARES.get(key)
        return wares.numbers(ware, house_rules_of(self.campaign).price_scale) if ware else {}

    def _holds(self, name: str, *values: Any) -> bool:
        """Whether a field is empty or has one of these values."""
        given, field = self.data.get(name), self.fields[name]
        return given in (None, "") or self.cleaned_data.get(name) in [field.to_python(value) for value in values]

    def omitted(self) -> set[str]:
        kind, ranged = self.cleaned_data.get("kind", Kind.GEAR), self.cleaned_data.get("ranged", False)
        return foreign_fields(kind, ranged=ranged) | (set() if self.member.is_gm else {"more_spells"})


class EditItem(items.EditItem[Character]):
    more = FOLDED
    workings = WORKINGS
    field_order = ORDER

    # The dialog's own note: the kind that the defence which it shows is meant for.
    suggested = suggested_field()

    def clean(self) -> None:
        super().clean()
        if kind := self.cleaned_data.get("suggested"):
            redraw(self, ["defence"], kind)

    def revisions(self) -> dict[str, Any]:
        if not (self.entry and (kind := self.cleaned_data.get("kind"))):
            return {}
        shown_for = self.cleaned_data.get("suggested") or self.entry.kind
        if (kind == Kind.ARMOUR) == (shown_for == Kind.ARMOUR) and "defence" in self.given:
            return {}
        return {"defence": self._defence_as(kind), "suggested": kind} if kind != shown_for else {}

    def preview(self) -> str:
        return read_back(self.edited(self.entry))

    def gm_fields(self, row: Row) -> tuple[str, ...]:
        item = self.entry
        is_fixed = item.was_cast_from() if item.kind == Kind.GRIMOIRE else item.holds_spell
        return ("more_spells", *(SPELL if is_fixed else ()), *(["used"] if item.used else ()))

    @property
    def values(self) -> dict[str, Any]:
        values = super().values
        if not self.entry or "kind" not in values or self.cleaned_data.get("defence") is not None:
            return values
        return values | {"defence": self._defence_as(values["kind"])}

    def _defence_as(self, kind: str) -> int:
        """Body armour's defence is a whole value and any other is added, so neither can stand for the other."""
        item: Item = self.entry
        return item.defence if (kind == Kind.ARMOUR) == (item.kind == Kind.ARMOUR) else usual_defence(kind)

    def omitted(self) -> set[str]:
        if not self.entry:
            return set(self.columns)
        edited = self.edited(self.entry)
        return super().omitted() | foreign_fields(edited.kind, ranged=edited.ranged)
