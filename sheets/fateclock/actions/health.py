"""Damage and healing outside an attack."""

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
from sheets.fateclock import grains, words, wounds
from sheets.fateclock.actions.base import Deed
from sheets.fateclock.models import Character
from sheets.fields import CharacterField, EntryField


class RecipientField(CharacterField):
    """Whom the entry in the field `source` is used on. A dialog starts with the likeliest."""

    def __init__(self, source: str) -> None:
        super().__init__(label=_("Target"), required=False, none=None, where=lambda each: not each.is_dead)
        self.source = source

    def offered(self) -> list[Any]:
        actor, source = self.action.holder, self.action.cleaned_data.get(self.source)
        if actor is None or source is None:
            return []
        if source.damage:
            offered = [each for each in super().offered() if each != actor]
        else:
            offered = sorted(super().offered(), key=lambda each: (each != actor, each.is_foe != actor.is_foe))
        return sorted(offered, key=lambda each: each.pk != getattr(source, "cast_target_id", None))


class AimedDeed(Deed):
    """Healing the dead is allowed and does nothing, but a dialog offered only the living, and says so."""

    if_alive = FlagField()

    def set_up(self) -> None:
        self.fields["if_alive"].widget = forms.HiddenInput()

    def suggestions(self) -> dict[str, Any]:
        return {"if_alive": True}

    def require_target(self, target: Character, *, harms: bool = False) -> None:
        if harms or self.cleaned_data["if_alive"]:
            target.require_alive()


class UseItem(AimedDeed):
    title = _("On whom?")
    topic = Topic.ITEMS
    settled = ("actor", "item")
    choose = "target"

    item = EntryField(label=_("Item"), where=lambda item: item.is_consumable)
    target = RecipientField("item")

    def forecast(self) -> str:
        return words.summary(self.cleaned_data["item"])

    def hint(self, choice: Character) -> str:
        return words.help_for(choice, self.cleaned_data["item"], self.member)

    def do(self, turn: Turn) -> None:
        actor, item = self.character, self.cleaned_data["item"]
        target = self.cleaned_data["target"] or actor
        if not item.is_consumable:
            raise Refusal(gettext_noop("%(name)s is not a consumable, or none is left."), name=item.name)
        self.require_target(target)
        healings = wounds.mend(turn, actor, target, item)
        use_up(turn, item)
        turn.log("use_item", actor=actor, item=actor.veil(item), target=None if target == actor else target)
        turn.note(healings=healings, status=target.status)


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
