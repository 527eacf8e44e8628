"""The numbers of a character, an item or a power in a line, for sheets and dialogs alike."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.log.formatting import minus_sign, signed
from campaign.models import Member
from rules.fateclock.combat import UNARMED
from sheets.fateclock.models import Character, Effect, Item, Kind, Power, Stat


def pools(character: Character) -> str:
    return f"HP {minus_sign(character.hp)}/{character.hp_max} · SP {character.sp}/{character.sp_max}"


def recipient(character: Character, member: Member) -> str:
    """Beside a name in a list of whom to help, where a foe must not pass for a friend."""
    parts = [
        _("foe") if character.is_foe else "",
        _("dying") if character.status == "dying" else "",
        pools(character) if character.is_open_to(member) else "",
    ]
    return " · ".join(filter(None, parts))


def help_for(character: Character, source: Item | Power, member: Member) -> str:
    """The same, with a warning where the healing would be spent on nothing."""
    lacks = ((source.heal_hp, character.hp < character.hp_max), (source.heal_sp, character.sp < character.sp_max))
    helps = [is_short for formula, is_short in lacks if formula]
    if helps and not any(helps) and not source.leaves_effect and character.is_open_to(member):
        return f"{recipient(character, member)} · " + _("already full: it would be wasted")
    return recipient(character, member)


def blow(character: Character, item: Item | None = None) -> str:
    """What an attack with this weapon, or with none, deals in these hands: "1d10+3"."""
    weapon = item.weapon if item else UNARMED
    bonus = weapon.bonus(character.stars)
    return weapon.damage + signed(bonus) if weapon.damage and bonus else weapon.damage


def effects_on(character: Character, stat: str) -> str:
    """What moves a stat or AC: "Blessed +2, Prone −2"."""
    return ", ".join(f"{effect.name} {signed(effect.value)}" for effect in character.effects_moving(stat))


def shortfall(entry: Item | Power, character: Character) -> str:
    """A warning before the fight, rather than a refusal in it."""
    needs = entry.terms if isinstance(entry, Power) else entry.weapon
    return "" if needs.suits(character.stars) else _("too few stars")


def summary(entry: Item | Power) -> str:
    parts = _power(entry) if isinstance(entry, Power) else _item(entry)
    return " · ".join(filter(None, parts))


def _item(item: Item) -> list[str]:
    if item.kind == Kind.WEAPON:
        needs = [_needs(Stat.STRENGTH, item.min_strength), _needs(Stat.DEXTERITY, item.min_dexterity)]
        return [item.damage, _("ranged") if item.ranged else "", *needs]
    if item.kind == Kind.ARMOUR:
        return [f"AC {item.ac:+}"]
    return _working(item) if item.kind == Kind.CONSUMABLE else []


def _power(power: Power) -> list[str]:
    return [
        f"{power.cost} SP",
        *_working(power),
        power.summons_in_words,
        _("turns: %(turns)s") % {"turns": power.turns} if power.turns > 1 else "",
        _needs(power.stat, power.min_stars),
    ]


def _working(entry: Item | Power) -> list[str]:
    return [
        _("damage %(formula)s") % {"formula": entry.damage_dealt} if entry.damage_dealt else "",
        _("ignores AC") if entry.damage_dealt and _pierces(entry) else "",
        *_healing(entry),
        _effect(entry.new_effect()) if entry.leaves_effect else "",
        _targets(entry.max_targets) if entry.max_targets > 1 else "",
    ]


def sentence(entry: Item | Power) -> str:
    """Reads back what a form's fields come to."""
    harm = _("deals %(formula)s damage through AC") if _pierces(entry) else _("deals %(formula)s damage less AC")
    healing = _("gives its user %(points)s") if entry.damage_dealt else _("gives back %(points)s")
    deeds = [
        harm % {"formula": entry.damage_dealt} if entry.damage_dealt else "",
        healing % {"points": ", ".join(points)} if (points := _healing(entry)) else "",
        _("leaves the effect %(effect)s") % {"effect": _effect(entry.new_effect())} if entry.leaves_effect else "",
    ]
    summons = entry.summons_in_words if isinstance(entry, Power) else ""
    if not any(deeds):
        return f"{capfirst(summons)}." if summons else _("It changes no numbers: the GM tells what it does.")
    targets = _targets(entry.max_targets) if entry.max_targets > 1 else _("one target")
    return f"{capfirst(targets)}: {'; '.join(filter(None, [*deeds, summons]))}."


def _targets(count: int) -> str:
    return ngettext("up to %(count)s target", "up to %(count)s targets", count) % {"count": count}


def _pierces(entry: Item | Power) -> bool:
    return isinstance(entry, Power) and entry.pierces


def _effect(effect: Effect) -> str:
    return f"«{effect.name}» ({', '.join([*effect.workings, effect.time_left or _('until removed')])})"


def _healing(entry: Item | Power) -> list[str]:
    return [f"+{formula} {pool}" for pool, formula in (("HP", entry.heal_hp), ("SP", entry.heal_sp)) if formula]


def _needs(stat: str, stars: int) -> str:
    return f"{Stat(stat).label}\N{NO-BREAK SPACE}{stars}★" if stars else ""
