from dataclasses import dataclass

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField
from campaign.models import Topic, Undoer
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.rogues import growth
from rules.rogues.money import Coins
from sheets.actions.base import CharacterAction, add_entry, keep_if_veiled
from sheets.fields import CharacterField, EntryField
from sheets.models import Role
from sheets.rogues import words
from sheets.rogues.actions.base import CountField
from sheets.rogues.actions.growth import gain_xp
from sheets.rogues.actions.money import left_after, receive, spend
from sheets.rogues.models import Character, Item


@dataclass(frozen=True)
class Offering:
    """What will go, and what it gives. Coins are in tin."""

    goods: list[Character | Item]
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

    def _is_own_property(self, creature: Character) -> bool:
        return creature.role == Role.PROPERTY and creature.master == self.holder

    def clean(self) -> None:
        valuables = [item for item in self.holder.inventory if item.value] if self.holder else []
        self.fields["items"].widget.choices = [(item.pk, f"{item} · {words.money(item.value)}") for item in valuables]

    def omitted(self) -> set[str]:
        has = {
            "items": self.fields["items"].widget.choices,
            "creature": any(map(self._is_own_property, self.party.allies)),
            "with_gear": self.cleaned_data.get("creature"),
        }
        return {name for name, present in has.items() if not present}

    def offering(self) -> Offering:
        actor, creature = self.character, self.cleaned_data["creature"]
        actor.require_able()
        offered = Coins(gold=self.cleaned_data["gold"])
        left_after(actor, offered)  # Refuses an offer that the purse can't cover.
        goods, carried = list(self.cleaned_data["items"]), 0
        if creature:
            if not self._is_own_property(creature):
                raise Refusal(gettext_noop("Only one's own living property can be absorbed."))
            goods.append(creature)
            if self.cleaned_data["with_gear"]:
                goods += creature.inventory
                carried = creature.purse
        value = sum(good.value if isinstance(good, Item) else good.price for good in goods)
        result = growth.absorb(value, offered.value + carried)
        carried = result.taken_from(carried)
        return Offering(goods, result.coins_taken - carried, carried, result.xp, result.wasted)

    def preview(self) -> str:
        if not any(self.cleaned_data[name] for name in ("gold", "items", "creature")):
            return gettext("In the purse: %(coins)s") % {"coins": words.money(self.character.coins)}
        offering = self.offering()
        gone = [*map(str, offering.goods), *([words.money(offering.coins)] if offering.coins else [])]
        lines = [gettext("+%(xp)s XP for: %(gone)s") % {"xp": offering.xp, "gone": ", ".join(gone)}]
        if offering.wasted:
            lines.append(gettext("Lost short of a whole point: %(coins)s") % {"coins": words.money(offering.wasted)})
        return " · ".join(lines)

    def perform(self, turn: Turn) -> None:
        actor, creature, offering = self.character, self.cleaned_data["creature"], self.offering()
        spend(turn, actor, offering.own_coins)
        for good in offering.goods:
            turn.remove(good)
        if creature:
            spend(turn, creature, offering.carried_coins)
            self._drop_load(turn, creature)
        due = gain_xp(turn, actor, offering.xp)
        keep_if_veiled(turn, actor)
        turn.log("absorb", actor=actor, goods=offering.goods, coins=offering.coins, xp=offering.xp, level_due=due)

    def _drop_load(self, turn: Turn, creature: Character) -> None:
        stash, dropped = self.party.stash, creature.inventory
        for item in dropped:
            add_entry(turn, stash, item)
        receive(turn, stash, creature.coins)
        spend(turn, creature, creature.coins)
        turn.note(dropped=dropped)
