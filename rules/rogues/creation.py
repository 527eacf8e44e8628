"""Rolling up a character, as in Knave."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from rules.dice import Dice, Roll
from rules.errors import BadInput, Refusal
from rules.errors import gettext_noop as _
from rules.rogues import foes, gear
from rules.rogues.abilities import Ability
from rules.rogues.catalogue import WARES, WEAPONS, Goods, Ware, full_bundle
from rules.rogues.tables import NAMES, STARTING_GEAR, TRAITS, roll_on
from rules.rogues.words import Words

RATIONS = Goods(WARES["rations"], 2)


@dataclass(frozen=True)
class Trait:
    heading: Words
    value: Words

    def said_in(self, language: str | None) -> str:
        return f"{self.heading.said_in(language)}: {self.value.said_in(language)}"


@dataclass(frozen=True)
class Rogue:
    ability_rolls: Mapping[Ability, Roll]
    hp_roll: Roll
    carried: tuple[Goods, ...]
    left_out: tuple[Goods, ...]
    traits: tuple[Trait, ...]

    @property
    def bonuses(self) -> dict[Ability, int]:
        return {ability: roll.total for ability, roll in self.ability_rolls.items()}

    @property
    def hp(self) -> int:
        return self.hp_roll.total


def roll_rogue(dice: Dice, weapon: Ware | None = None) -> Rogue:
    """The dice fall for the abilities, HP, gear and traits, and last for the weapon if none was chosen."""
    abilities = {ability: dice.roll(3, 6).keep_lowest() for ability in Ability}
    hp = dice.roll(1, 8)
    rolled = [goods for table in STARTING_GEAR for goods in roll_on(table, dice)]
    traits = tuple(Trait(table.heading, roll_on(table.rows, dice)) for table in TRAITS)
    arms = _with_ammunition(weapon or roll_on(WEAPONS, dice))
    carried, left_out = pack([*arms, RATIONS, *rolled], gear.capacity(abilities[Ability.CONSTITUTION].total))
    return Rogue(MappingProxyType(abilities), hp, carried, left_out, traits)


def roll_name(dice: Dice, taken: Collection[str] = ()) -> Words:
    """A name that is in use gives way to the next one on the list."""
    rolled = NAMES.index(roll_on(NAMES, dice))
    free = (name for name in NAMES[rolled:] + NAMES[:rolled] if not any(map(name.is_spelled, taken)))
    return next(free, NAMES[rolled])


def pack(wanted: Iterable[Goods], slots: int) -> tuple[tuple[Goods, ...], tuple[Goods, ...]]:
    """What fits, taken in order, and what is left out."""
    carried, left_out = [], []
    for goods in wanted:
        if goods.slots <= slots:
            carried.append(goods)
            slots -= goods.slots
        else:
            left_out.append(goods)
    return tuple(carried), tuple(left_out)


def require_swap(*, unspent: bool, level: int = 1) -> None:
    if not unspent or level > 1:
        raise Refusal(_("Only a newly rolled character may swap two abilities, and only once."))


def swap(bonuses: Mapping[Ability, int], first: Ability, second: Ability) -> dict[Ability, int]:
    """The two bonuses after they have changed places."""
    if first is second:
        raise BadInput(_("Pick two different abilities."))
    return {first: bonuses[second], second: bonuses[first]}


def animal(ware: Ware) -> foes.Foe:
    """Animals are reckoned like foes. The smallest have no hit dice, and one hit point."""
    return foes.from_hit_dice(ware.hit_dice) if ware.hit_dice else foes.Foe(hp=1, bonus=0)


def _with_ammunition(weapon: Ware) -> list[Goods]:
    return [Goods(weapon), full_bundle(weapon.ammunition)] if weapon.ammunition else [Goods(weapon)]
