"""What a power or a consumable does once it is paid for. Its dice fall once, however many it reaches."""

from collections.abc import Sequence
from typing import Any

from campaign.turn import Turn
from rules.fateclock import combat
from rules.notation import parse
from sheets.actions.base import add_entries
from sheets.fateclock import wounds
from sheets.fateclock.models import Character, Item, Power


def aimed_at(actor: Character, targets: Sequence[Character]) -> dict[str, Any]:
    """The facts that name the targets."""
    if len(targets) > 1:
        return {"targets": list(targets)}
    return {"target": None if targets[0] == actor else targets[0]}


def ac_against(source: Item | Power, target: Character) -> int:
    return combat.ac_against(target.ac, pierces=isinstance(source, Power) and source.pierces)


def land(turn: Turn, actor: Character, source: Item | Power, targets: Sequence[Character]) -> None:
    """Damage comes first, then healing, and whoever is left alive gets the effect."""
    results: dict[Character, dict[str, Any]] = {target: {} for target in targets}
    is_single = len(targets) == 1
    if source.damage_dealt:
        roll = parse(source.damage_dealt).roll(turn.dice)
        for target, result in results.items():
            hit = combat.Hit(roll, bonus=0, ac=ac_against(source, target))
            facts = wounds.deal(turn, actor, target, hit)
            result.update(facts if is_single else {"ac": target.veil(hit.ac), "damage": hit.damage})
        if not is_single:
            turn.note(blast=wounds.rolled(actor, roll), total=actor.veil(roll.total))
    if source.damage_dealt or is_single:
        healed = actor if source.damage_dealt else targets[0]
        healings = wounds.mend(turn, actor, healed, source)
        turn.note(healings=healings)
        if healings and [healed] != list(targets):
            turn.note(drains=True)
    else:
        _mend_all(turn, actor, source, results)
    if source.leaves_effect:
        left = [(target, source.new_effect(from_foe=actor.is_foe)) for target in targets if not target.is_dead]
        add_entries(turn, left)
        for target, effect in left:
            results[target]["effect"] = effect.name
    for target, result in results.items():
        result["status"] = target.status
    if is_single:
        turn.note(**results[targets[0]])
    else:
        turn.note(results=[{"target": target, **result} for target, result in results.items()])


def _mend_all(turn: Turn, actor: Character, source: Item | Power, results: dict[Character, dict[str, Any]]) -> None:
    for pool, outcome in wounds.throw_healing(turn, source):
        turn.note_another("healings", wounds.healing_facts(actor, pool, outcome))
        for target, result in results.items():
            points = wounds.restore(turn, target, pool, outcome.total)
            result.setdefault("gains", []).append(target.veil({"pool": pool, "points": points}))
