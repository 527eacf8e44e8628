"""An attack is a contest against armour, with damage and wear."""

from dataclasses import dataclass

from rules.dice import Dice, Die
from rules.errors import Refusal
from rules.errors import gettext_noop as _
from rules.notation import Formula, Outcome
from rules.rogues.abilities import BASE_DEFENCE, Ability
from rules.rogues.contests import Contest, Result
from rules.rogues.gear import is_broken
from rules.rogues.house_rules import RangedOpportunity

BOW_ZONE = 30


@dataclass(frozen=True)
class Weapon:
    """Bare hands are a weapon with no quality to lose."""

    damage: Formula
    ranged: bool = False
    zone: int = BOW_ZONE
    quality: int | None = None

    @property
    def ability(self) -> Ability:
        return Ability.WISDOM if self.ranged else Ability.STRENGTH


@dataclass(frozen=True)
class Damage:
    weapon: Outcome
    ideal: tuple[Die, ...]
    critical: tuple[Die, ...]

    @property
    def total(self) -> int:
        return max(0, self.weapon.total + sum(die.face for die in self.ideal + self.critical))


@dataclass(frozen=True)
class Attack:
    """Hit or miss, a critical wears the target's armour and a fumble wears the weapon."""

    contest: Result
    critical: bool
    fumble: bool
    damage: Damage | None


def armour_bonus(armour: int) -> int:
    return armour - BASE_DEFENCE


def attack(contest: Contest, weapon: Weapon, dice: Dice, *, ideal: bool = False) -> Attack:
    result = contest.roll(dice)
    attacker = result.actor.face if result.actor else None
    defender = result.target.face if result.target else None
    critical = attacker == 20 or defender == 1
    fumble = attacker == 1 or defender == 20
    dealt = _damage(weapon.damage, dice, ideal=ideal, critical=critical) if result.success else None
    return Attack(result, critical, fumble, dealt)


def _damage(formula: Formula, dice: Dice, *, ideal: bool, critical: bool) -> Damage:
    """An extra die is one die like the weapon's first: a d6 for 2d6+1, and none for a flat number."""
    sides = next((term.sides for term in formula.terms if term.count and term.sign > 0), 0)

    def extra(earned: bool) -> tuple[Die, ...]:
        return dice.roll(1, sides).dice if earned and sides else ()

    return Damage(formula.roll(dice), extra(ideal), extra(critical))


def require_attack(weapon: Weapon, *, engaged: bool) -> None:
    if weapon.quality is not None and is_broken(weapon.quality):
        raise Refusal(_("A broken weapon can't attack until it is repaired."))
    if weapon.ranged and engaged:
        raise Refusal(_("No one can shoot while engaged in melee."))


def takes_opportunity_shots(*, engaged: bool, house_rule: str) -> bool:
    return house_rule == (RangedOpportunity.ENGAGED_SHOOTER if engaged else RangedOpportunity.FREE_SHOOTER)


def require_opportunity(weapon: Weapon, *, engaged: bool, distance: int | None, house_rule: str) -> None:
    """`distance` is where the target stood before it left, if anyone measured."""
    if not weapon.ranged:
        require_attack(weapon, engaged=engaged)
        return
    if house_rule == RangedOpportunity.OFF:
        raise Refusal(_("By this campaign's house rules, leaving a shooter's zone provokes no shot."))
    to_the_letter = house_rule == RangedOpportunity.ENGAGED_SHOOTER
    if to_the_letter and not engaged:
        raise Refusal(_("By this campaign's house rules, only a shooter engaged in melee gets an opportunity shot."))
    require_attack(weapon, engaged=engaged and not to_the_letter)
    if distance is not None and distance > weapon.zone:
        raise Refusal(_("The target was outside the weapon's zone of %(zone)s ft."), zone=weapon.zone)
