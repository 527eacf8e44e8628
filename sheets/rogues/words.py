"""The rules' terms, money and durations in the reader's language."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from rules.rogues.abilities import Ability
from rules.rogues.checks import Edge
from rules.rogues.effects import Duration
from rules.rogues.foes import Attitude
from rules.rogues.gear import Kind
from rules.rogues.money import Coins
from rules.rogues.spells import Casting, OnResist, Reach

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

ABILITIES: dict[str, StrOrPromise] = {
    Ability.STRENGTH: _("Strength"),
    Ability.DEXTERITY: _("Dexterity"),
    Ability.CONSTITUTION: _("Constitution"),
    Ability.INTELLIGENCE: _("Intelligence"),
    Ability.WISDOM: _("Wisdom"),
    Ability.CHARISMA: _("Charisma"),
}
USES: dict[str, StrOrPromise] = {
    Ability.STRENGTH: _("Melee attacks, lifting and breaking things."),
    Ability.DEXTERITY: _("Dodging, climbing, sneaking and keeping one's balance."),
    Ability.CONSTITUTION: _("Poison, sickness and weather. It adds to healing, and its defence is your slots."),
    Ability.INTELLIGENCE: _("Spells and resisting them, recall, craft and picking pockets."),
    Ability.WISDOM: _("Ranged attacks, tracking, and spotting traps, doors and illusions."),
    Ability.CHARISMA: _("Persuading, deceiving and threatening. Its bonus is how many henchmen you may have."),
}
EDGES: dict[str, StrOrPromise] = {
    Edge.NONE: _("Plain"),
    Edge.ADVANTAGE: _("Advantage"),
    Edge.DISADVANTAGE: _("Disadvantage"),
}
KINDS: dict[str, StrOrPromise] = {
    Kind.GEAR: _("gear"),
    Kind.WEAPON: _("weapon"),
    Kind.ARMOUR: _("body armour"),
    Kind.HELMET: _("helmet"),
    Kind.SHIELD: _("shield"),
    Kind.GRIMOIRE: _("grimoire"),
    Kind.RING: _("ring"),
}
ON_RESIST: dict[str, StrOrPromise] = {
    OnResist.NONE: _("nothing at all"),
    OnResist.HALF: _("half the damage"),
}
STUNTS: dict[str, StrOrPromise] = {
    "shove": _("Shove"),
    "trip": _("Trip"),
    "disarm": _("Disarm"),
    "grapple": _("Grapple"),
    "stun": _("Stun"),
    "other": _("Another stunt"),
}
ATTITUDES: dict[str, StrOrPromise] = {
    Attitude.HOSTILE: _("hostility"),
    Attitude.UNFRIENDLY: _("dislike"),
    Attitude.UNSURE: _("doubt"),
    Attitude.TALKATIVE: _("readiness to talk"),
    Attitude.HELPFUL: _("readiness to help"),
}


def choices(terms: Mapping[str, StrOrPromise]) -> list[tuple[str, Any]]:
    """With plain strings for keys, so that a migration need not import the rules."""
    return [(str(key), label) for key, label in terms.items()]


def money(amount: Coins | int) -> str:
    """These very coins, or a value in tin as the fewest coins."""
    coins = amount if isinstance(amount, Coins) else Coins.worth(amount)
    parts = (
        (coins.gold, gettext("%(count)s gold")),
        (coins.silver, gettext("%(count)s silver")),
        (coins.tin, gettext("%(count)s tin")),
    )
    return " ".join(words % {"count": count} for count, words in [part for part in parts if part[0]] or parts[-1:])


def time(duration: Duration) -> str:
    hours, minutes = divmod(duration.minutes or 0, 60)
    rounds = duration.rounds or 0
    parts = (
        (hours, gettext("%(count)s h")),
        (minutes, gettext("%(count)s min")),
        (rounds, ngettext("%(count)s round", "%(count)s rounds", rounds)),
    )
    return " ".join(words % {"count": count} for count, words in parts if count)


def extent(casting: Casting) -> str:
    """How long a spell lasts and how far it reaches."""
    lasts = time(Duration(casting.minutes, casting.rounds))
    parts = [lasts and gettext("Lasts: %(time)s.") % {"time": lasts}]
    if casting.reach is Reach.RANGE:
        parts.append(gettext("Range: %(feet)s ft.") % {"feet": casting.range_feet})
    return " ".join(filter(None, parts))


def workings(casting: Casting) -> str:
    """What a spell does, to how many, and how it is resisted."""
    parts = []
    if casting.damage:
        parts.append(gettext("Damage: %(formula)s.") % {"formula": casting.damage})
    if casting.healing:
        heals = gettext("Heals the caster %(formula)s.") if casting.heals_caster else gettext("Heals %(formula)s.")
        parts.append(heals % {"formula": casting.healing})
    if (count := casting.max_targets) and count > 1:
        parts.append(ngettext("Up to %(count)s target.", "Up to %(count)s targets.", count) % {"count": count})
    if casting.resist:
        resisted = gettext("Resisted with %(ability)s.")
        if casting.damage and casting.on_resist is OnResist.HALF:
            resisted = gettext("Resisted with %(ability)s, for half the damage.")
        parts.append(resisted % {"ability": ABILITIES[casting.resist]})
    return " ".join(filter(None, [*parts, extent(casting)]))
