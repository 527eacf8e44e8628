"""Buying from the catalogue: things to carry, animals, hirelings and a night at the inn."""

from typing import Any, cast

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import NumberField, TextField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.rogues import catalogue, creation
from rules.rogues.catalogue import WARES, Goods, Shelf, Ware
from sheets.actions.base import CharacterAction, keep_if_veiled
from sheets.actions.creation import admit
from sheets.actions.foes import fresh_copy
from sheets.actions.stacks import pack
from sheets.library.offers import Listed, listed, named
from sheets.models import Role
from sheets.models.character import IN_PLAY
from sheets.rogues import wares, words
from sheets.rogues.actions.creation import roll_up
from sheets.rogues.actions.foes import creature
from sheets.rogues.actions.money import spend
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Character, Item
from sheets.words import times

AT_ONCE = 50


class Buy(CharacterAction[Character]):
    title = _("Shop")
    topic = Topic.ITEMS
    choose = "ware"
    dialog_template = "rogues/shop.html"

    ware = forms.TypedChoiceField(
        label=_("Ware"),
        choices=[(key, key) for key in WARES],
        coerce=WARES.__getitem__,
        error_messages={"invalid_choice": _("The shop does not sell that.")},
    )
    quantity = NumberField(label=_("How many"), min_value=1, max_value=AT_ONCE, initial=1)
    # These two only narrow what the dialog lists.
    search = TextField(
        label=_("Find a ware"),
        required=False,
        max_length=limits.NAME,
        widget=forms.SearchInput(attrs={"autocomplete": "off", "placeholder": _("rope, bow, donkey…")}),
    )
    shelf = forms.TypedChoiceField(
        label=_("Shelf"),
        required=False,
        choices=[("", _("All wares")), *words.choices(wares.SHELVES)],
        coerce=Shelf,
        empty_value=None,
    )

    def set_up(self) -> None:
        self.order_fields(["actor", "search", "shelf", "quantity"])
        key = self.data.get("ware")
        if item := named(self.party, "items", key):
            field: Any = self.fields["ware"]
            field.choices, field.coerce = [(key, item.name)], lambda _key: item

    @property
    def scale(self) -> int:
        return house_rules_of(self.campaign).price_scale

    @cached_property
    def shared(self) -> Listed:
        """What the GM offers from the library. It is on none of the catalogue's shelves."""
        if self.cleaned_data.get("shelf"):
            return Listed([], has_more=False)
        return listed(self.party, "items", self.cleaned_data.get("search", ""))

    def offers(self) -> list[wares.Offer]:
        found = catalogue.search(self.cleaned_data.get("search", ""), self.cleaned_data.get("shelf"))
        lots, scale, buyer = self.cleaned_data.get("quantity", 1), self.scale, self.holder
        carried = buyer.inventory if buyer else ()
        shared = [wares.shared_offer(item, lots, carried) for item in self.shared.entries]
        return shared + [wares.offer(ware, ware.cost(lots, scale), carried) for ware in found]

    def perform(self, turn: Turn) -> None:
        actor, ware, lots = self.character, self.cleaned_data["ware"], self.cleaned_data["quantity"]
        actor.require_able()
        if isinstance(ware, Item):
            self._buy_shared(turn, ware, lots)
            return
        goods = Goods(ware, ware.quantity * lots)
        self._pay(turn, wares.label(goods), ware.cost(lots, self.scale))
        if ware.shelf is Shelf.HIRELINGS:
            turn.note(hired=[self._hire(turn, ware) for _each in range(lots)])
        elif ware.shelf is Shelf.ANIMALS:
            for _each in range(lots):
                self._lead_away(turn, ware)
        elif ware.shelf is not Shelf.LODGING:
            pack(turn, actor, Item(**wares.item_fields(goods, self.scale, actor.inventory)))

    def _pay(self, turn: Turn, ware: str, cost: int) -> None:
        spend(turn, self.character, cost)
        keep_if_veiled(turn, self.character)
        turn.log("buy", actor=self.character, ware=ware, cost=cost)

    def _buy_shared(self, turn: Turn, item: Item, lots: int) -> None:
        """At the price that the GM wrote, which no house rule scales."""
        quantity = item.quantity * lots
        self._pay(turn, times(item, quantity), item.value * lots)
        for count in [quantity] if item.stacks else [item.quantity] * lots:
            bought = fresh_copy(item)
            bought.quantity = count
            pack(turn, self.character, bought)

    def _lead_away(self, turn: Turn, ware: Ware) -> None:
        animal = creature(creation.animal(ware), level=ware.hit_dice, price=ware.cost(scale=self.scale))
        animal.name, animal.role, animal.master = self._free_name(wares.name_of(ware)), Role.PROPERTY, self._master()
        animal.hidden = self.character.hidden
        admit(turn, animal)

    def _hire(self, turn: Turn, ware: Ware) -> Character:
        terms = {"trade": wares.name_of(ware), "wage": words.money(ware.cost(scale=self.scale))}
        notes = gettext("%(trade)s. A day's wage: %(wage)s") % terms
        hireling = Character(role=Role.HENCHMAN, master=self._master(), hidden=self.character.hidden, notes=notes)
        roll_up(turn, self.party, hireling, WARES[ware.weapon])
        return hireling

    def _master(self) -> Character:
        """What a henchman buys follows the henchman's own master."""
        master = self.character if self.character.is_hero else self.character.master
        if master is None:
            raise Refusal(gettext_noop("Only a hero can have henchmen and living property."))
        return cast("Character", master)

    def _free_name(self, name: str) -> str:
        namesakes = self.party.rows.filter(role__in=IN_PLAY, archived=False, name__startswith=name)
        taken = set(namesakes.values_list("name", flat=True))
        numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
        return next(free for free in (name, *numbered) if free not in taken)
