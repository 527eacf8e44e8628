"""Writing a hit or a healing to a sheet, and the facts of it that each reader may know."""

from typing import Any

from django.utils.translation import gettext as _

from campaign.log.formatting import minus_sign, percent
from campaign.turn import Turn
from rules import odds
from rules.fateclock.combat import Hit
from rules.fateclock.health import Pools
from rules.notation import Outcome, parse
from sheets.fateclock import casts
from sheets.fateclock.models import Character, Item, Power


def set_pools(turn: Turn, character: Character, pools: Pools) -> None:
    before = character.pools
    turn.change(character, **character.columns_for(pools))
    follow_pools(turn, character, before)


def shift_hp(turn: Turn, character: Character, points: int) -> None:
    pools = character.pools
    set_pools(turn, character, pools.healed(hp=points) if points > 0 else pools.hurt(hp=-points))


def follow_pools(turn: Turn, character: Character, before: Pools) -> None:
    """A fall breaks a long cast, and SP that comes back ends a faint."""
    if character.hp <= 0 < before.hp:
        break_casts(turn, character)
    if before.sp == 0 < character.sp:
        for effect in character.running_effects:
            if effect.is_faint:
                turn.remove(effect)


def break_casts(turn: Turn, character: Character) -> None:
    if any(power.cast_done for power in character.known_powers):
        turn.note_another("casts_broken", character)
    for power in character.known_powers:
        casts.stop(turn, power)


def deal(turn: Turn, actor: Character, target: Character, hit: Hit) -> dict[str, Any]:
    set_pools(turn, target, target.pools.hurt(hp=hit.damage))
    sums = {**rolled(actor, hit.roll), "bonus": actor.veil(hit.bonus), "ac": target.veil(hit.ac)}
    return {"hit": sums, "total": actor.veil(hit.total), "damage": hit.damage}


def restore(turn: Turn, target: Character, pool: str, amount: int) -> int:
    """Returns the points gained, which for a foe must be veiled: they would give its wounds away."""
    before: int = getattr(target, pool)
    set_pools(turn, target, target.pools.healed(**{pool: amount}))
    return int(getattr(target, pool)) - before


def mend(turn: Turn, actor: Character, target: Character, source: Item | Power) -> list[dict[str, Any]]:
    return [
        healing_facts(actor, pool, outcome) | {"points": target.veil(restore(turn, target, pool, outcome.total))}
        for pool, outcome in throw_healing(turn, source)
    ]


def throw_healing(turn: Turn, source: Item | Power) -> list[tuple[str, Outcome]]:
    """Roll what a consumable or a power gives back: HP first, then SP."""
    formulas = (("hp", source.heal_hp), ("sp", source.heal_sp))
    return [(pool, parse(formula).roll(turn.dice)) for pool, formula in formulas if formula]


def healing_facts(actor: Character, pool: str, outcome: Outcome) -> dict[str, Any]:
    return {"pool": pool, "rolled": max(0, outcome.total), **rolled(actor, outcome)}


def rolled(actor: Character, outcome: Outcome) -> dict[str, Any]:
    """Players see a foe's dice, but not what its formula adds to them."""
    return {"outcome": actor.veil(outcome), "thrown": outcome.dice}


def prospect(damage: str, bonus: int, target: Character, ac: int) -> str:
    """The odds of a blow, for somebody who may know the target's numbers."""
    numbers = f"HP {minus_sign(target.hp)} · AC {minus_sign(ac)}"
    formula = parse(damage)
    wounds, fells = (odds.total_above(formula, ac - bonus + spared) for spared in (0, max(0, target.hp - 1)))
    if wounds is None or fells is None:
        return numbers
    chances = {"wounds": percent(wounds), "fells": percent(fells)}
    return f"{numbers} · " + _("wounds %(wounds)s, fells %(fells)s") % chances
