"""Items: on a sheet, between sheets, and in the party's stash."""

import copy
from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign.fields import NumberField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions.base import CharacterAction, keep_if_veiled
from sheets.actions.entries import AddEntry, EditEntry, EntryAction, RemoveEntry
from sheets.actions.stacks import pack, take_from, take_in
from sheets.fields import CharacterField, EntryField, TargetField
from sheets.models import Item, Role
from sheets.party import C


def use_up(turn: Turn, item: Item) -> None:
    """Spend one of a stack. The last one frees its line."""
    spent = copy.copy(item)
    spent.quantity -= 1
    try:
        spent.clean()
    except ValidationError as error:
        raise Refusal(gettext_noop("“%(name)s” is not a thing that gets used up."), name=item.name) from error
    turn.change(item, quantity=spent.quantity)
    if not item.quantity:
        turn.remove(item)


def fields_of_other_kinds(fields_of_kind: Mapping[str, set[str]], kind: str) -> set[str]:
    """What an item's dialog leaves out: a sword has no AC."""
    return set().union(*fields_of_kind.values()) - fields_of_kind.get(kind, set())


class AddItem(AddEntry[C]):
    noun = "item"
    kind = "add_item"
    title = _("A new item")
    topic = Topic.ITEMS

    def perform(self, turn: Turn) -> None:
        with turn.limit():
            self.character.require_room(self.made)
        super().perform(turn)


class EditItem(EditEntry[C]):
    noun = "item"
    kind = "edit_item"
    title = _("Change the item")
    topic = Topic.ITEMS

    def perform(self, turn: Turn) -> None:
        with turn.limit():
            self.character.require_room(self.edited(self.entry))
        super().perform(turn)


class RemoveItem(RemoveEntry[C]):
    noun = "item"
    kind = "remove_item"
    title = _("Delete this item?")
    button = _("Delete")
    topic = Topic.ITEMS

    def perform(self, turn: Turn) -> None:
        super().perform(turn)
        turn.note(quantity=self.entry.quantity)


class JoinItems(EntryAction[C]):
    """A line takes in every other that is like it."""

    noun = "item"
    kind = "join_items"
    topic = Topic.ITEMS

    def perform(self, turn: Turn) -> None:
        others = self.entry.alike_among(self.character.inventory)
        if not others:
            raise Refusal(gettext_noop("Nothing else here is just like it."))
        for other in others:
            take_in(turn, self.entry, other)
        self.log(turn, self.entry)
        turn.note(quantity=self.entry.quantity)


class UseOne(EntryAction[C]):
    """A torch burns down, a ration is eaten."""

    noun = "item"
    kind = "use_one"
    topic = Topic.ITEMS

    def perform(self, turn: Turn) -> None:
        if not self.entry.quantity:
            raise Refusal(gettext_noop("None of these is left."))
        use_up(turn, self.entry)
        self.log(turn, self.entry)


class MoveItem(EntryAction[C]):
    noun = "item"
    kind = "move_item"
    topic = Topic.ITEMS

    direction = forms.ChoiceField(label=_("Direction"), choices=[("up", _("Up")), ("down", _("Down"))])

    def perform(self, turn: Turn) -> None:
        items = self.character.entries("items")
        place = items.index(self.entry)
        other = place + (-1 if self.cleaned_data["direction"] == "up" else 1)
        if not 0 <= other < len(items):
            raise Refusal(gettext_noop("It can't go any further that way."))
        items[place], items[other] = items[other], items[place]
        positions = sorted(item.position for item in items)
        if len(set(positions)) < len(items):
            positions = list(range(len(items)))
        for item, position in zip(items, positions, strict=True):
            turn.change(item, position=position)
        self.log(turn, self.entry)


class Handover(CharacterAction[C]):
    """An item, or part of a stack, changes hands. A whole one keeps its id, and takes in its like."""

    topic = Topic.ITEMS
    settled: ClassVar[tuple[str, ...]] = ("actor", "item")

    item = EntryField(label=_("Item"))
    quantity = NumberField(label=_("How many"), min_value=1, required=False, help_text=_("Leave empty for all."))

    def omitted(self) -> set[str]:
        item = self.cleaned_data.get("item")
        return {"quantity"} if item and item.quantity <= 1 else set()

    def hand_over(self, turn: Turn, receiver: C) -> dict[str, Any]:
        item: Item = self.cleaned_data["item"]
        quantity = self.cleaned_data["quantity"] or item.quantity
        if receiver == item.character:
            raise Refusal(gettext_noop("It is there already."))
        return {"item": pack(turn, receiver, take_from(turn, item, quantity)), "quantity": quantity}


class Give(Handover[C]):
    title = _("Give to whom?")
    choose = "target"
    is_friendly = True

    actor = CharacterField(own=True, also=[Role.STASH], label=_("Character"))
    target = TargetField(also=[Role.STASH], label=_("To whom"))

    def perform(self, turn: Turn) -> None:
        target = self.cleaned_data["target"]
        if target.is_veiled:
            keep_if_veiled(turn, self.character)
        turn.log("give", actor=self.character, target=target, **self.hand_over(turn, target))


class Take(Handover[C]):
    title = _("Who takes it?")
    settled = ("item",)
    choose = "actor"

    actor = CharacterField(own=True, where=lambda each: each.is_living_ally, label=_("Character"))

    @property
    def holder(self) -> C:
        return self.party.stash

    def perform(self, turn: Turn) -> None:
        turn.log("take", actor=self.character, source=self.holder, **self.hand_over(turn, self.character))
