"""A character rolled on Knave's tables, and its one swap of abilities."""

from typing import Any

from django import forms
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import TextField
from campaign.log.formatting import signed
from campaign.models import Topic
from campaign.turn import Turn
from rules.rogues import creation
from rules.rogues.abilities import Ability
from rules.rogues.catalogue import WARES, WEAPONS, Ware
from sheets.actions.base import CharacterAction, keep_if_veiled
from sheets.actions.creation import NewCharacter, admit
from sheets.party import Party
from sheets.rogues import wares, words
from sheets.rogues.actions.base import ability_field
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Character, Item
from sheets.rogues.party import spare_henchmen


def roll_up(turn: Turn, party: Party[Character], character: Character, weapon: Ware | None) -> dict[str, Any]:
    """Roll all that an unsaved character lacks and admit it. Returns the facts for the log."""
    rogue = creation.roll_rogue(turn.dice, weapon)
    language, scale = get_language(), house_rules_of(turn.campaign).price_scale
    if not character.name:
        taken = party.rows.filter(archived=False).values_list("name", flat=True)
        character.name = creation.roll_name(turn.dice, list(taken)).said_in(language)
    for ability, bonus in rogue.bonuses.items():
        setattr(character, ability, bonus)
    character.hp = character.hp_max = rogue.hp
    character.traits = "\n".join(trait.said_in(language) for trait in rogue.traits)
    character.may_swap = True
    admit(turn, character, [Item(**wares.item_fields(goods, scale)) for goods in rogue.carried])
    return {
        "abilities": [{"ability": ability, "dice": roll.dice} for ability, roll in rogue.ability_rolls.items()],
        "hp_dice": rogue.hp_roll.dice,
        "carried": [wares.label(goods) for goods in rogue.carried],
        "left_out": [wares.label(goods) for goods in rogue.left_out],
    }


def henchmen_warning(party: Party[Character], master: Character, charisma: int) -> str:
    if spare := spare_henchmen(party, master, charisma):
        return gettext("Henchmen beyond the limit of this Charisma: %(count)s.") % {"count": spare}
    return ""


def weapon_choices() -> list[tuple[str, Any]]:
    listed = [(ware.key, f"{wares.name_of(ware)}: {wares.particulars(ware)}") for ware in WEAPONS]
    return [("", _("Whatever the dice give")), *listed]


class RollCharacter(NewCharacter[Character]):
    title = _("Roll up a character")
    about = _("The dice decide abilities, HP, armour, gear and traits. Afterwards you may swap two abilities.")
    button = _("Roll the dice")
    rolls = True

    name = TextField(label=_("Name"), required=False, max_length=limits.NAME, help_text=_("Leave empty to roll one."))
    weapon = forms.ChoiceField(label=_("Starting weapon"), required=False, choices=weapon_choices)

    def clean(self) -> None:
        super().clean()
        if not self.errors:
            self.made = Character(**{name: self.cleaned_data[name] for name in ("name", "role", "master")})
            self.made.clean()

    def preview(self) -> str:
        self.made.require_may_follow()
        return ""

    def perform(self, turn: Turn) -> None:
        facts = roll_up(turn, self.party, self.made, WARES.get(self.cleaned_data["weapon"]))
        turn.log("roll_character", actor=self.made, master=self.made.master, **facts)


class SwapAbilities(CharacterAction[Character]):
    title = _("Swap two abilities")
    about = _("A newly rolled character may do this once.")
    button = _("Swap")
    topic = Topic.SHEETS
    more = ()

    first = ability_field(label=_("Swap this one"), widget=forms.RadioSelect)
    second = ability_field(label=_("With this one"), widget=forms.RadioSelect)

    def clean(self) -> None:
        if actor := self.cleaned_data.get("actor"):
            choices = [(key.value, f"{words.ABILITIES[key]} {signed(bonus)}") for key, bonus in actor.bonuses.items()]
            self.fields["first"].widget.choices = self.fields["second"].widget.choices = choices

    def omitted(self) -> set[str]:
        return {"reason"}

    def swapped(self) -> dict[Ability, int]:
        creation.require_swap(unspent=self.character.may_swap, level=self.character.level)
        return creation.swap(self.character.bonuses, self.cleaned_data["first"], self.cleaned_data["second"])

    def preview(self) -> str:
        swapped = self.swapped()
        bonuses = ", ".join(f"{words.ABILITIES[ability]} {signed(bonus)}" for ability, bonus in swapped.items())
        warning = henchmen_warning(self.party, self.character, swapped.get(Ability.CHARISMA, self.character.charisma))
        return f"{bonuses}. {warning}" if warning else bonuses

    def perform(self, turn: Turn) -> None:
        turn.change(self.character, may_swap=False, **{str(key): bonus for key, bonus in self.swapped().items()})
        keep_if_veiled(turn, self.character)
        turn.log("swap_abilities", actor=self.character)


class KeepAbilities(CharacterAction[Character]):
    """Turn the swap down, so that the sheet stops offering it."""

    topic = Topic.SHEETS

    def perform(self, turn: Turn) -> None:
        creation.require_swap(unspent=self.character.may_swap)
        turn.change(self.character, may_swap=False)
        keep_if_veiled(turn, self.character)
        turn.log("keep_abilities", actor=self.character)
