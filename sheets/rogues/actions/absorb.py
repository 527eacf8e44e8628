import re
from dataclasses import dataclass

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import FlagField, NumberField
from campaign.models import Topic, Undoer
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.rogues import growth
from rules.rogues.money import Coins
from sheets.actions.base import CharacterAction, keep_if_veiled
from sheets.actions.stacks import pack, require_count
from sheets.fields import CharacterField, EntryField
from sheets.models import Role
from sheets.rogues import words
from sheets.rogues.actions.base import CountField
from sheets.rogues.actions.growth import gain_xp
from sheets.rogues.actions.money import left_after, receive, spend
from sheets.rogues.models import Character, Item
from sheets.words import counted, times

COUNT = re.compile(r"quantity_[0-9]+")


@dataclass(frozen=True)
class Offering:
    """What will go, and what it gives. Coins are in tin."""

    goods: list[Character | Item]
    counts: list[int]
    own_coins: int
    carried_coins: int
    xp: int
    wasted: int

    @property
    def coins(self) -> int:
        return self.own_coins + self.carried_coins


class Absorb(CharacterAction[Character]):
    title = _("Absorb into experience")
    about = _("Every 10 gold of value gives 1 XP. What is absorbed is gone, and no magic brings it back.")
    button = _("Absorb for good")
    topic = Topic.GROWTH
    undoer = Undoer.GM

    gold = CountField(label=_("Gold coins"), min_value=0)
    items = EntryField(label=_("Items"), many=True, required=False)
    creature = CharacterField(label=_("Living property"), required=False)
    with_gear = FlagField(
        label=_("With all that it carries"), help_text=_("Otherwise its things and coins go to the party's stash.")
    )

    def set_up(self) -> None:
        self.fields["creature"].where = self._is_own_property  # type: ignore[attr-defined]
        # Each chosen stack may have its count in `quantity_<id>`.
        chosen = self.data.get("items")
        names = [f"quantity_{pk}" for pk in (chosen if isinstance(chosen, list) else [chosen])]
        self.count_fields = list(dict.fromkeys(filter(COUNT.fullmatch, [*names, *self.data])))[: limits.ENTRIES]
        for name in self.count_fields:
            self.fields[name] = NumberField(min_value=1, required=False, help_text=_("Leave empty for all."))
        self.order_fields(["actor", "gold", "items", *self.count_fields])

    @property
    def stacks(self) -> dict[str, Item]:
        """The chosen items of which there are several, by the fields of their counts."""
        return {f"quantity_{item.pk}": item for item in self.cleaned_data.get("items", ()) if item.quantity > 1}

    def _count_of(self, item: Item) -> int:
        count: int = self.cleaned_data.get(f"quantity_{item.pk}") or item.quantity
        require_count(item, count)
        return count

    def _is_own_property(self, creature: Character) -> bool:
        return creature.role == Role.PROPERTY and creature.master == self.holder

    def clean(self) -> None:
        valuables = [item for item in self.holder.inventory if item.value] if self.holder else []
        self.fields["items"].widget.choices = [
            (item.pk, f"{times(item, item.quantity)} · {words.money(item.value)}") for item in valuables
        ]
        for name in self.stacks.keys() & self.fields.keys():
            terms = {"name": self.stacks[name], "quantity": self.stacks[name].quantity}
            self[name].label = gettext("%(name)s: how many of %(quantity)s") % terms

    def omitted(self) -> set[str]:
        has = {
            "items": self.fields["items"].widget.choices,
            "creature": any(map(self._is_own_property, self.party.allies)),
            "with_gear": self.cleaned_data.get("creature"),
        }
        return {name for name, present in has.items() if not present} | (set(self.count_fields) - self.stacks.keys())

    def offering(self) -> Offering:
        actor, creature = self.character, self.cleaned_data["creature"]
        actor.require_able()
        offered = Coins(gold=self.cleaned_data["gold"])
        left_after(actor, offered)  # Refuses an offer that the purse can't cover.
        goods, carried = list(self.cleaned_data["items"]), 0
        counts = [self._count_of(item) for item in goods]
        if creature:
            if not self._is_own_property(creature):
                raise Refusal(gettext_noop("Only one's own living property can be absorbed."))
            goods.append(creature)
            counts.append(1)
            if self.cleaned_data["with_gear"]:
                goods += creature.inventory
                counts += [item.quantity for item in creature.inventory]
                carried = creature.purse
        value = sum(good.price * count for good, count in zip(goods, counts, strict=True))
        result = growth.absorb(value, offered.value + carried)
        carried = result.taken_from(carried)
        return Offering(goods, counts, result.coins_taken - carried, carried, result.xp, result.wasted)

    def preview(self) -> str:
        if not any(self.cleaned_data[name] for name in ("gold", "items", "creature")):
            return gettext("In the purse: %(coins)s") % {"coins": words.money(self.character.coins)}
        offering = self.offering()
        gone = filter(
            None, [counted(offering.goods, offering.counts), words.money(offering.coins) if offering.coins else ""]
        )
        lines = [gettext("+%(xp)s XP for: %(gone)s") % {"xp": offering.xp, "gone": ", ".join(gone)}]
        if offering.wasted:
            lines.append(gettext("Lost short of a whole point: %(coins)s") % {"coins": words.money(offering.wasted)})
        return " · ".join(lines)

    def perform(self, turn: Turn) -> None:
        actor, creature, offering = self.character, self.cleaned_data["creature"], self.offering()
        spend(turn, actor, offering.own_coins)
        for good, count in zip(offering.goods, offering.counts, strict=True):
            if isinstance(good, Item) and count < good.quantity:
                turn.change(good, quantity=good.quantity - count)
            else:
                turn.remove(good)
        if creature:
            spend(turn, creature, offering.carried_coins)
            self._drop_load(turn, creature)
        due = gain_xp(turn, actor, offering.xp)
        keep_if_veiled(turn, actor)
        turn.log("absorb", actor=actor, goods=offering.goods, coins=offering.coins, xp=offering.xp, level_due=due)
        turn.note(counts=offering.counts)

    def _drop_load(self, turn: Turn, creature: Character) -> None:
        stash, dropped = self.party.stash, creature.inventory
        turn.note(dropped=dropped, dropped_counts=[item.quantity for item in dropped])
        for item in dropped:
            pack(turn, stash, item)
        receive(turn, stash, creature.coins)
        spend(turn, creature, creature.coins)
