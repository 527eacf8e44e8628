"""Reading a grimoire, using a ring, and the price of a spell above one's level."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice
from rules.errors import Refusal
from rules.errors import gettext_noop as _
from rules.rogues.checks import Check, check
from rules.rogues.gear import Kind, is_broken
from rules.rogues.house_rules import HouseRules
from rules.rogues.money import GOLD

SOURCES = (Kind.GRIMOIRE, Kind.RING)


class Pay(StrEnum):
    GOLD = "gold"
    HP = "hp"
    INTELLIGENCE = "intelligence"


@dataclass(frozen=True)
class Caster:
    """`intelligence` is what is left after any drain; `purse` is in tin."""

    level: int = 1
    constitution: int = 0
    intelligence: int = 0
    purse: int = 0
    silenced: bool = False
    bound: bool = False


@dataclass(frozen=True)
class Price:
    """`saving_bonus` goes into the check that avoids it. Gold has no such check."""

    pay: Pay
    amount: int
    affordable: bool
    saving_bonus: int | None = None


@dataclass(frozen=True)
class Payment:
    price: Price
    check: Check | None

    @property
    def paid(self) -> int:
        return 0 if self.check and self.check.success else self.price.amount


def require_castable(caster: Caster, kind: str, *, used: bool, quality: int) -> None:
    if kind not in SOURCES:
        raise Refusal(_("Only a grimoire or a ring holds a spell."))
    if is_broken(quality):
        raise Refusal(_("A broken item gives nothing until it is repaired."))
    if used:
        raise Refusal(_("A grimoire or a ring works once a day, and this one has been used today."))
    if kind == Kind.GRIMOIRE and caster.silenced:
        raise Refusal(_("A grimoire is read aloud, and the caster is silenced."))
    if kind == Kind.GRIMOIRE and caster.bound:
        raise Refusal(_("A grimoire is held in both hands, and the caster is bound."))


def gap(kind: str, spell_level: int, level: int) -> int:
    """How far the spell is above its caster. A ring's spell has no level."""
    return max(0, spell_level - level) if kind == Kind.GRIMOIRE else 0


def prices(caster: Caster, levels_above: int, house: HouseRules) -> dict[Pay, Price]:
    """Hit points can always be offered: that price can kill."""
    gold = house.overcast_gold * levels_above
    intelligence = house.overcast_intelligence * levels_above
    offers = (
        Price(Pay.GOLD, gold, affordable=gold * GOLD <= caster.purse),
        Price(Pay.HP, house.overcast_hp * levels_above, affordable=True, saving_bonus=caster.constitution),
        Price(
            Pay.INTELLIGENCE,
            intelligence,
            affordable=intelligence <= max(0, caster.intelligence),
            saving_bonus=caster.intelligence,
        ),
    )
    return {price.pay: price for price in offers}


def overcast(caster: Caster, levels_above: int, pay: Pay | None, house: HouseRules, dice: Dice) -> Payment:
    """The spell works whether or not the check avoids the price."""
    if pay is None:
        raise Refusal(_("This spell is above the caster's level: choose to pay in gold, HP or Intelligence."))
    price = prices(caster, levels_above, house)[pay]
    if not price.affordable and pay is Pay.GOLD:
        raise Refusal(_("The caster can't pay %(amount)s in gold."), amount=price.amount)
    if not price.affordable:
        raise Refusal(_("The caster's Intelligence bonus is below the price of %(amount)s."), amount=price.amount)
    return Payment(price, None if price.saving_bonus is None else check(price.saving_bonus, dice))
