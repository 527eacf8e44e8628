"""Reading a grimoire, using a ring, the price of a spell above one's level, and what a spell does to its targets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice
from rules.errors import BadInput, OverLimit, Refusal
from rules.errors import gettext_noop as _
from rules.notation import Outcome, parse
from rules.rogues.checks import Check, check
from rules.rogues.contests import Contest, Result
from rules.rogues.gear import Kind, is_broken
from rules.rogues.house_rules import HouseRules
from rules.rogues.money import GOLD
from rules.rogues.spells import Casting, OnResist

SOURCES = (Kind.GRIMOIRE, Kind.RING)
LISTED_SPELL = re.compile(r"(?P<name>.{1,100}?)\s*[,;:(]\s*(?P<level>100|[0-9]{1,2})\)?\.?")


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

    amount: int
    saving_bonus: int | None = None


@dataclass(frozen=True)
class Payment:
    price: Price
    check: Check | None

    @property
    def paid(self) -> int:
        return 0 if self.check and self.check.success else self.price.amount


@dataclass(frozen=True)
class Hit:
    """What one target gets. `damage` is None if it escapes all of it, or the spell has none."""

    contest: Result | None
    took_hold: bool
    damage: int | None


@dataclass(frozen=True)
class Impact:
    hits: tuple[Hit, ...]
    damage: Outcome | None
    healing: Outcome | None
    took_hold: bool


def listed_spells(text: str) -> dict[str, int]:
    """The further spells of a rare book and their levels, from lines such as `Fireball, 3`."""
    spells = {}
    for number, line in enumerate(text.splitlines(), 1):
        if not (words := " ".join(line.split())):
            continue
        found = LISTED_SPELL.fullmatch(words)
        if not found or found["name"] in spells:
            raise BadInput(_("Line %(number)s: name each spell once, with its level after a comma."), number=number)
        spells[found["name"]] = int(found["level"])
    return spells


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


def price(caster: Caster, levels_above: int, pay: Pay, house: HouseRules) -> Price:
    """Gold or Intelligence that the caster lacks can't be picked. Hit points always can: that price can kill."""
    if pay is Pay.HP:
        return Price(house.overcast_hp * levels_above, saving_bonus=caster.constitution)
    if pay is Pay.GOLD:
        amount = house.overcast_gold * levels_above
        if amount * GOLD > caster.purse:
            raise Refusal(_("The caster can't pay %(amount)s in gold."), amount=amount)
        return Price(amount)
    amount = house.overcast_intelligence * levels_above
    if amount > max(0, caster.intelligence):
        raise Refusal(_("The caster's Intelligence bonus is below the price of %(amount)s."), amount=amount)
    return Price(amount, saving_bonus=caster.intelligence)


def overcast(caster: Caster, levels_above: int, pay: Pay | None, house: HouseRules, dice: Dice) -> Payment:
    """The spell works whether or not the check avoids the price."""
    if pay is None:
        raise Refusal(_("This spell is above the caster's level: choose to pay in gold, HP or Intelligence."))
    due = price(caster, levels_above, pay, house)
    return Payment(due, None if due.saving_bonus is None else check(due.saving_bonus, dice))


def require_targets(casting: Casting, count: int) -> None:
    if casting.max_targets is not None and count > casting.max_targets:
        raise OverLimit(_("Too many targets. The limit for this spell is %(limit)s."), limit=casting.max_targets)


def impact(casting: Casting, contests: Sequence[Contest | None], dice: Dice) -> Impact:
    """A contest for each target that resists, then the damage once unless nobody takes any, then the healing once.

    A spell that needs no target takes hold without one.
    """
    results = [contest.roll(dice) if contest else None for contest in contests]
    held = [result is None or result.success for result in results]
    hurt = [bool(casting.damage) and (is_held or casting.on_resist is OnResist.HALF) for is_held in held]
    damage = parse(casting.damage).roll(dice) if any(hurt) else None
    healing = parse(casting.healing).roll(dice) if casting.healing else None
    full = max(0, damage.total) if damage else 0
    hits = tuple(
        Hit(result, is_held, (full if is_held else full // 2) if is_hurt else None)
        for result, is_held, is_hurt in zip(results, held, hurt, strict=True)
    )
    return Impact(hits, damage, healing, took_hold=any(held) if held else not casting.damage)
