"""Attacks that moves have provoked, and that wait for whoever may take them."""

from collections.abc import Iterable

from campaign.models.lookup import rows_where
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.rogues import combat
from sheets.party import Party
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Character, Provocation, Scene


def zones(shooter: Character, *, engaged: bool) -> list[int]:
    """In feet, the zones that one can't leave without provoking its shot."""
    if not combat.takes_opportunity_shots(
        engaged=engaged, house_rule=house_rules_of(shooter.campaign).ranged_opportunity
    ):
        return []
    return sorted({weapon.zone for weapon in shooter.ready_weapons if weapon.ranged})


def offer(turn: Turn, scene: Scene, mover: Character, provoked: Iterable[tuple[Character, int | None]]) -> None:
    """Each enemy comes with the zone that was left, or None for melee."""
    common = {"campaign": turn.campaign, "target": mover, "provoked_in": scene.rounds_played}
    for enemy, zone in provoked:
        turn.create(Provocation(attacker=enemy, zone=zone, **common))


def still_open(party: Party[Character]) -> list[Provocation]:
    """Oldest first, in one query. None is open to the fallen or against the dead, nor with somebody hidden."""
    scene = party.scene
    if not scene.in_fight:
        return []
    found = rows_where(Provocation, campaign_id=party.campaign.pk, provoked_in=scene.rounds_played)
    if not (waiting := [each for each in found if not each.archived]):
        return []
    present = {each.pk: each for each in party.in_play if not (each.hidden or each.is_dead)}
    waiting = [each for each in waiting if each.attacker_id in present and each.target_id in present]
    for each in waiting:
        each.attacker, each.target = present[each.attacker_id], present[each.target_id]
    waiting = [each for each in waiting if each.attacker.status == "ok"]
    party.load_lists([each.attacker for each in waiting], ["items"])
    return [each for each in waiting if each.weapons or not each.is_shot]


def between(party: Party[Character], attacker: Character, target: Character) -> list[Provocation]:
    return [each for each in still_open(party) if (each.attacker, each.target) == (attacker, target)]


def none_open() -> Refusal:
    return Refusal(gettext_noop("This opportunity attack is not open any more."))
