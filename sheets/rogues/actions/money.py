"""Coins: paid, found, taken from the stash, and shared out."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import BadInput, Refusal, gettext_noop
from rules.rogues.money import Coins, Shortfall
from sheets.actions.base import CharacterAction, SheetAction, keep_if_veiled
from sheets.fields import CharacterField, TargetField
from sheets.models import Role
from sheets.rogues import words
from sheets.rogues.actions.base import CountField
from sheets.rogues.models import Character


def left_after(payer: Character, price: Coins | int) -> Coins:
    try:
        return payer.coins.pay(price)
    except Shortfall as short:
        raise Refusal(gettext_noop("Not enough money. Short by: %(coins)s"), coins=words.money(short.tin)) from None


def spend(turn: Turn, payer: Character, price: Coins | int) -> None:
    turn.change(payer, **left_after(payer, price).as_fields())


def receive(turn: Turn, receiver: Character, coins: Coins) -> None:
    with turn.limit():
        receiver.require_room_for_coins(coins)
    purse = (receiver.coins + coins).as_fields()
    if max(purse.values()) > limits.NUMBER:
        message = gettext_noop("%(name)s: a purse holds no more than %(limit)s coins of a kind.")
        raise Refusal(message, name=str(receiver), limit=limits.NUMBER)
    turn.change(receiver, **purse)


class CoinsAction(CharacterAction[Character]):
    topic = Topic.ITEMS
    more = ()

    gold = CountField(label=_("Gold coins"), min_value=0)
    silver = CountField(label=_("Silver coins"), min_value=0)
    tin = CountField(label=_("Tin coins"), min_value=0)

    @property
    def coins(self) -> Coins:
        return Coins(self.cleaned_data["gold"], self.cleaned_data["silver"], self.cleaned_data["tin"])

    def validate(self) -> None:
        super().validate()
        if not self.coins.value:
            raise BadInput(gettext_noop("Say how many coins."))


class Pay(CoinsAction):
    title = _("Pay")
    button = _("Pay")
    is_friendly = True
    settled = ("actor", "target")

    actor = CharacterField(own=True, also=[Role.STASH], label=_("Character"))
    target = TargetField(label=_("To whom"), required=False, also=[Role.STASH], none=_("Just spend it"))

    def preview(self) -> str:
        sentence = gettext("Left in the purse: %(coins)s") if self.coins.value else gettext("In the purse: %(coins)s")
        return sentence % {"coins": words.money(left_after(self.character, self.coins))}

    def perform(self, turn: Turn) -> None:
        actor, target = self.character, self.cleaned_data["target"]
        if target == actor:
            raise Refusal(gettext_noop("Choose somebody else as the target."))
        spend(turn, actor, self.coins)
        if target:
            receive(turn, target, self.coins)
        else:
            # The fallen spend nothing, but their purse can be handed over.
            actor.require_able()
        if not target or target.is_veiled:
            keep_if_veiled(turn, actor)
        turn.log("pay", actor=actor, target=target, coins=self.coins)


class AddCoins(CoinsAction):
    title = _("Add coins")
    button = _("Add coins")

    actor = CharacterField(own=True, also=[Role.STASH, Role.LOOT], label=_("Character"))

    def perform(self, turn: Turn) -> None:
        receive(turn, self.character, self.coins)
        keep_if_veiled(turn, self.character)
        turn.log("add_coins", actor=self.character, coins=self.coins)


class TakeCoins(CoinsAction):
    title = _("Take coins from the stash")
    button = _("Take")
    settled = ()

    actor = CharacterField(own=True, where=lambda each: each.is_living_ally, label=_("Character"))

    def suggestions(self) -> dict[str, Any]:
        heroes = self.party.own_heroes
        return {"actor": heroes[0].pk} if heroes else {}

    def preview(self) -> str:
        left = left_after(self.party.stash, self.coins)
        return gettext("Left in the stash: %(coins)s") % {"coins": words.money(left)}

    def perform(self, turn: Turn) -> None:
        spend(turn, self.party.stash, self.coins)
        receive(turn, self.character, self.coins)
        turn.log("take_coins", actor=self.character, source=self.party.stash, coins=self.coins)


class SplitCoins(SheetAction[Character]):
    title = _("Split the stash's coins")
    button = _("Split evenly")
    topic = Topic.ITEMS
    gm_only = True

    targets = CharacterField(label=_("Among whom"), many=True, where=lambda each: each.is_living_ally)

    @property
    def share(self) -> Coins:
        return self.party.stash.coins.share(len(self.cleaned_data["targets"]))

    def suggestions(self) -> dict[str, Any]:
        return {"targets": [hero.pk for hero in self.party.present_heroes]}

    def preview(self) -> str:
        left = self.party.stash.purse - self.share.value * len(self.cleaned_data["targets"])
        amounts = {"share": words.money(self.share), "left": words.money(left)}
        return gettext("To each: %(share)s · Left in the stash: %(left)s") % amounts

    def perform(self, turn: Turn) -> None:
        share = self.share
        for target in self.cleaned_data["targets"]:
            spend(turn, self.party.stash, share)
            receive(turn, target, share)
        turn.log("split_coins", targets=self.cleaned_data["targets"], share=share)
