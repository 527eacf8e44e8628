"""Consumables, and damage and healing outside an attack."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.fateclock import combat
from sheets.actions import fallen, health
from sheets.actions.items import use_up
from sheets.fateclock import grains, landing, words, wounds
from sheets.fateclock.actions.aiming import AimedDeed, no_target
from sheets.fateclock.models import Character
from sheets.fields import EntryField


class UseItem(AimedDeed):
    topic = Topic.ITEMS
    settled = ("actor", "item", "target")
    source_field = "item"

    item = EntryField(label=_("Item"), where=lambda item: item.is_consumable)

    def forecast(self) -> str:
        return words.summary(self.source)

    def unnamed(self) -> list[Character]:
        if self.source.damage_dealt:
            raise no_target()
        return super().unnamed()

    def do(self, turn: Turn) -> None:
        actor, item = self.character, self.cleaned_data["item"]
        if not item.is_consumable:
            raise Refusal(gettext_noop("%(name)s is not a consumable, or none is left."), name=item.name)
        targets = self.aim(turn)
        turn.log("use_item", actor=actor, item=actor.veil(item), **landing.aimed_at(actor, targets))
        landing.land(turn, actor, item, targets)
        use_up(turn, item)


class PoolAction(health.HealthAction[Character]):
    pool = forms.ChoiceField(
        label=_("Of what"), choices=[("hp", "HP"), ("sp", "SP")], initial="hp", widget=forms.RadioSelect
    )

    def perform(self, turn: Turn) -> None:
        if (actor := self.cleaned_data["actor"]) and self.affected != [actor]:
            with turn.limit():
                actor.require_awake()
        super().perform(turn)
        turn.note(pool=self.cleaned_data["pool"])
        if turn.dice.thrown:
            grains.drop(turn, self.cleaned_data["actor"], rolled=True)


class Damage(PoolAction, fallen.Damage[Character]):
    pierces = FlagField(label=_("ignores AC"))

    def omitted(self) -> set[str]:
        return super().omitted() | ({"pierces"} if self.cleaned_data.get("pool") == "sp" else set())

    def apply(self, turn: Turn, target: Character, amount: int) -> dict[str, Any]:
        if self.cleaned_data["pool"] == "sp":
            wounds.set_pools(turn, target, target.pools.hurt(sp=amount))
            return {"points": amount, "spirit_broken": target.veil(target.spirit_broken)}
        ac = combat.ac_against(target.ac, pierces=self.cleaned_data["pierces"])
        points = combat.through_armour(amount, ac)
        wounds.set_pools(turn, target, target.pools.hurt(hp=points))
        return {"points": points, "ac": target.veil(ac)}


class Heal(PoolAction, fallen.Heal[Character]):
    def is_helpless(self, target: Character) -> bool:
        return super().is_helpless(target) or target.has_fainted

    def apply(self, turn: Turn, target: Character, amount: int) -> dict[str, Any]:
        return {"points": target.veil(wounds.restore(turn, target, self.cleaned_data["pool"], amount))}
