"""Actions in a round, and attacks. There is no roll to hit: an attack is its damage."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.errors import OverLimit
from rules.errors import gettext_noop as _
from rules.fateclock.stats import Stars
from rules.notation import Outcome, parse


@dataclass(frozen=True)
class Weapon:
    damage: str
    ranged: bool = False
    min_strength: int = 0
    min_dexterity: int = 0

    def bonus(self, stars: Stars) -> int:
        return 0 if self.ranged else stars.strength

    def suits(self, stars: Stars) -> bool:
        return stars.strength >= self.min_strength and stars.dexterity >= self.min_dexterity


UNARMED = Weapon("1d10")


@dataclass(frozen=True)
class Hit:
    roll: Outcome
    bonus: int
    ac: int

    @property
    def total(self) -> int:
        return self.roll.total + self.bonus

    @property
    def damage(self) -> int:
        return through_armour(self.total, self.ac)


def armour_class(base: int, stars: Stars, armour: int, effects: int) -> int:
    """`armour` is that of every worn piece together."""
    return base + stars.ac_bonus + armour + effects


def ac_against(ac: int, *, pierces: bool) -> int:
    return 0 if pierces else ac


def through_armour(damage: int, ac: int) -> int:
    return max(0, damage - ac)


def attack(weapon: Weapon, stars: Stars, ac: int, dice: Dice) -> Hit:
    return Hit(parse(weapon.damage).roll(dice), weapon.bonus(stars), ac)


def require_minimums(weapon: Weapon, stars: Stars) -> None:
    if stars.strength < weapon.min_strength:
        raise OverLimit(_("This weapon needs Strength of at least %(stars)s★."), stars=weapon.min_strength)
    if stars.dexterity < weapon.min_dexterity:
        raise OverLimit(_("This weapon needs Dexterity of at least %(stars)s★."), stars=weapon.min_dexterity)


def actions_left(stars: Stars, used: int) -> int:
    return max(0, stars.actions - used)


def require_action(stars: Stars, used: int) -> None:
    if not actions_left(stars, used):
        raise OverLimit(_("No actions are left this round. Actions a round: %(actions)s."), actions=stars.actions)
