"""Gear and powers to start with. The game's text has no list, so these are ours. They are translated when taken."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.errors import gettext_noop as _


@dataclass(frozen=True)
class Starter:
    name: str
    description: str
    numbers: Mapping[str, str | int]


def _entry(name: str, description: str, **numbers: str | int) -> Starter:
    return Starter(name, description, numbers)


GEAR = {
    "knife": _entry(_("Service knife"), _("Opens tins, letters and arguments."), kind="weapon", damage="1d20"),
    "axe": _entry(
        _("Fire axe"), _("For doors, and for what is behind them."), kind="weapon", damage="1d30", min_strength=3
    ),
    "revolver": _entry(
        _("Revolver"), _("Works on nearly every plane."), kind="weapon", damage="1d30", ranged=True, min_dexterity=1
    ),
    "rifle": _entry(
        _("Rifle"), _("For trouble that is still far off."), kind="weapon", damage="1d40", ranged=True, min_dexterity=3
    ),
    "machine_gun": _entry(
        _("Machine gun"),
        _("Hard to carry, and harder to argue with."),
        kind="weapon",
        damage="1d100",
        ranged=True,
        min_strength=8,
    ),
    "coat": _entry(_("Leather coat"), _("Keeps off rain and small teeth."), kind="armour", ac=1),
    "vest": _entry(_("Armoured vest"), _("Heavy, hot and worth it."), kind="armour", ac=3),
    "kit": _entry(
        _("First-aid kit"), _("Bandages and something that stings."), kind="consumable", heal_hp="1d10", quantity=2
    ),
    "tea": _entry(_("Flask of strong tea"), _("Puts the world back in its place."), kind="consumable", heal_sp="1d4"),
    "grenade": _entry(
        _("Hand grenade"), _("Pull, throw, and be elsewhere."), kind="consumable", damage="2d20", max_targets=3
    ),
    "lantern": _entry(_("Lantern"), _("Shows what made that noise."), kind="gear"),
}

POWERS = {
    "blow": _entry(
        _("Crushing blow"), _("All your weight in one swing."), cost=2, damage="2d20", stat="strength", min_stars=2
    ),
    "gap": _entry(
        _("Find the gap"),
        _("Every armour has a seam."),
        cost=2,
        damage="1d30",
        pierces=True,
        stat="dexterity",
        min_stars=2,
    ),
    "wind": _entry(_("Second wind"), _("Grit your teeth and stand straight."), cost=2, heal_hp="1d8"),
    "spark": _entry(
        _("Star spark"),
        _("A splinter of night sky, thrown from the palm."),
        cost=3,
        damage="3d20",
        stat="intelligence",
        min_stars=2,
    ),
    "chain": _entry(
        _("Chain lightning"),
        _("It leaps from one to the next."),
        cost=4,
        damage="1d20",
        max_targets=3,
        stat="intelligence",
        min_stars=3,
    ),
    "venom": _entry(
        _("Poisoned needle"),
        _("A small prick, and a bad few minutes."),
        cost=2,
        effect_name=_("Poison"),
        effect_damage="1d8",
        effect_turns=3,
        stat="dexterity",
        min_stars=2,
    ),
    "comet": _entry(
        _("Call a comet"),
        _("It takes a while to arrive."),
        cost=5,
        turns=2,
        damage="2d100",
        stat="intelligence",
        min_stars=4,
    ),
    "mend": _entry(
        _("Mend flesh"), _("The wound forgets that it was there."), cost=3, heal_hp="2d10", stat="wisdom", min_stars=2
    ),
    "word": _entry(
        _("A kind word"), _("The right thing, said in time."), cost=2, heal_sp="1d6", stat="charisma", min_stars=2
    ),
}

KIT = ("knife", "coat", "kit")
"""What every new hero is offered."""
