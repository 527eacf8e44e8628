"""New heroes, spread by hand or by the dice, and the GM's foes."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.actions.editing import filled
from campaign.fields import FlagField, NumberField, StoredFormulaField, TextField
from campaign.turn import Turn
from rules.fateclock import creation
from rules.fateclock.stats import STATS
from sheets.actions import creation as shared
from sheets.actions import foes
from sheets.fateclock import words
from sheets.fateclock.actions.base import GameAction
from sheets.fateclock.actions.starters import starting_kit
from sheets.fateclock.models import Character, Item, Kind, Stat
from sheets.models import Entry


class Create(GameAction, shared.Create[Character]):
    asked = ("name", *STATS)

    kit = FlagField(label=_("Start with a knife, a coat and first-aid kits"))

    def set_up(self) -> None:
        super().set_up()
        self.order_fields(self.asked)

    def suggestions(self) -> dict[str, Any]:
        return {"kit": True}

    def subtitle(self) -> str:
        spread = sum(self.cleaned_data.get(stat, 0) for stat in STATS)
        numbers = {"spread": spread, "stars": self.party.house.starting_stars}
        return gettext("Stars spread: %(spread)s of %(stars)s.") % numbers

    def preview(self) -> str:
        self._require_fair_spread()
        return words.pools(self.made)

    def perform(self, turn: Turn) -> None:
        self._require_fair_spread()
        made = self.made
        made.fell_on_turn = self.party.scene.turn if made.hp <= 0 else None
        made.spirit_in_question = made.sp == 0 < made.sp_max
        if self.cleaned_data["kit"]:
            self.cleaned_data["items"] += starting_kit()
        super().perform(turn)

    def _require_fair_spread(self) -> None:
        if not self.member.is_gm:
            creation.require_starting_stars(self.made.stars, self.party.house)


class RollCharacter(GameAction, shared.NewCharacter[Character]):
    title = _("A hero by the dice")
    about = _("Each starting star falls on a random stat.")
    rolls = True

    name = TextField(label=_("Name"), max_length=limits.NAME, required=False)

    def clean(self) -> None:
        super().clean()
        if not self.errors:
            Character(role=self.cleaned_data["role"], master=self.cleaned_data["master"]).clean()

    def perform(self, turn: Turn) -> None:
        given = self.cleaned_data
        stars = creation.roll_stars(self.party.house, turn.dice)
        name = given["name"] or gettext(creation.roll_call_sign(turn.dice))
        made = filled(Character(name=name, role=given["role"], master=given["master"]), vars(stars))
        turn.log("roll_character", actor=shared.admit(turn, made, starting_kit()))


class AddFoes(foes.AddFoes[Character]):
    more = ("sp_base", "ranged", "reason")

    hp_base = NumberField(label="HP", min_value=1, initial=creation.BASE_HP)
    ac_base = NumberField(label="AC", initial=0)
    damage = StoredFormulaField(label=_("Weapon's damage"), required=False, help_text=_("Empty: unarmed, 1d10."))
    strength = NumberField(label=Stat.STRENGTH.label, min_value=0, initial=0)
    sp_base = NumberField(label="SP", min_value=0, initial=creation.BASE_SP)
    ranged = FlagField(label=_("ranged"))

    def set_up(self) -> None:
        self.order_fields(["name", "hp_base", "ac_base", "damage", "strength"])

    def build(self) -> tuple[Character, list[Entry]]:
        given = self.cleaned_data
        foe = filled(Character(), {name: given[name] for name in ("hp_base", "sp_base", "ac_base", "strength")})
        weapon = Item(name=gettext("Weapon"), kind=Kind.WEAPON, damage=given["damage"], ranged=given["ranged"])
        return foe, [weapon] if weapon.damage else []
