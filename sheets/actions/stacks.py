"""Alike things lie in one stack, and what befalls some of them takes those out of it."""

import copy
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

from campaign import limits
from campaign.turn import Turn
from rules.errors import OverLimit, Refusal, gettext_noop
from sheets.actions.base import add_entry
from sheets.models import Character, Item

T = TypeVar("T", bound=Item)


def require_count(stack: Item, quantity: int) -> None:
    if quantity > stack.quantity:
        raise Refusal(gettext_noop("There are not that many: %(quantity)s in all."), quantity=stack.quantity)


def take_from(turn: Turn, stack: T, quantity: int) -> T:
    """So many of a stack, as an item that is on no sheet yet. All of it is the stack itself."""
    require_count(stack, quantity)
    if quantity == stack.quantity:
        return stack
    part = copy.copy(stack)
    part.pk, part._state.adding, part.quantity = None, True, quantity
    turn.change(stack, quantity=stack.quantity - quantity)
    return part


def change_some(turn: Turn, stack: T, count: int = 1, /, **values: Any) -> T:
    """Change so many of a stack, and return their line. The rest keep the stack's id."""
    if count >= stack.quantity:
        turn.change(stack, **values)
        return stack
    part = take_from(turn, stack, count)
    for name, value in values.items():
        setattr(part, name, value)
    return add_entry(turn, stack.character, part)


def pack(turn: Turn, receiver: Character, item: T) -> T:
    """Put a new item, or one from another sheet, with its like if there is any. Returns the line that holds it."""
    return _pack_with(turn, receiver, item, item.alike_among(receiver.inventory))


def pack_all(turn: Turn, receiver: Character, items: Sequence[Item]) -> set[Item]:
    """`pack` for another sheet's items, comparing each line once. Returns them, with the lines that were like any."""
    heaps: dict[object, list[Item]] = defaultdict(list)
    for line in receiver.inventory:
        heaps[line.likeness].append(line)
    met = set(items)
    for item in items:
        heap = heaps[item.likeness] if item.stacks else []
        met.update(heap)
        line = _pack_with(turn, receiver, item, heap)
        heap[:] = sorted({line, *(each for each in heap if not each.archived)}, key=lambda each: each.position)
    return met


def _pack_with(turn: Turn, receiver: Character, item: T, alike: Sequence[T]) -> T:
    stack = _stack_for(receiver, item, alike)
    with turn.limit():
        receiver.require_room(_joined(stack, item) if stack else item)
    if stack is None:
        return add_entry(turn, receiver, item)
    if not item.pk:
        take_in(turn, stack, item)
        return stack
    take_in(turn, item, stack)
    turn.change(item, character=receiver, position=stack.position)
    receiver.loaded_lists["items"] = sorted([*receiver.inventory, item], key=lambda each: each.position)
    return item


def take_in(turn: Turn, stack: Item, other: Item) -> None:
    """Whatever was worn or at hand stays so."""
    turn.change(stack, quantity=stack.quantity + other.quantity, equipped=stack.equipped or other.equipped)
    if other.pk:
        # Emptied as well, so that an earlier change of its count can't be undone behind the joining.
        turn.change(other, quantity=0)
        turn.remove(other)


def _stack_for(receiver: Character, item: T, alike: Sequence[T]) -> T | None:
    """Of several alike lines, the first with room for it. One that would count past the limit is left alone."""
    alike = [stack for stack in alike if stack.quantity + item.quantity <= limits.NUMBER]
    for stack in alike:
        with suppress(OverLimit):
            receiver.require_room(_joined(stack, item))
            return stack
    return alike[0] if alike else None


def _joined(stack: Item, item: Item) -> Item:
    joined = copy.copy(stack)
    joined.quantity += item.quantity
    return joined
