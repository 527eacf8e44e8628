"""What follows from the map on the game's pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django import template

from campaign.errors import worded
from rules.errors import OverLimit
from rules.rogues import reach as rules
from sheets.party import Party
from sheets.rogues import opportunities, reach
from sheets.rogues.models import Character, Item, Provocation
from sheets.rogues.party import RoguesParty

register = template.Library()


@dataclass(frozen=True)
class Aim:
    """An action against one target, and what stands in its way, if anything does."""

    action: str
    item: Item | None
    obstacle: str


@register.filter
def is_engaged_in(character: Character, party: RoguesParty) -> bool:
    return party.stance_of(character).is_engaged


@register.filter
def is_placed_in(character: Character, party: RoguesParty) -> bool:
    return party.stance_of(character).is_placed


@register.simple_tag
def provoked_attacks(party: Party[Character], sheet: Character | None = None) -> list[Provocation]:
    """Those that the reader may take. A sheet has its own character's, and its followers'."""
    if party.campaign.archived:
        return []
    own = [each for each in opportunities.still_open(party) if each.attacker.is_run_by(party.member)]
    return [each for each in own if not sheet or sheet.pk in (each.attacker_id, each.attacker.master_id)]


@register.simple_tag
def aims(party: Party[Character], actor: Character, target: Character) -> list[Aim]:
    """All that the actor has at hand, starting with what reaches."""
    gap = reach.gap(party, actor, target)
    engaged = reach.is_engaged(party, actor)

    def across(rule: Callable[[rules.Gap], None]) -> str:
        return _obstacle(partial(rule, gap)) if gap else ""

    shot = _obstacle(partial(rules.require_stance, engaged=engaged)) or across(rules.require_line)
    blow = across(rules.require_melee)
    found = [Aim("attack", weapon, shot if weapon.ranged else blow) for weapon in actor.ready_weapons]
    found += [
        Aim("cast", item, across(partial(rules.require_spell, casting=item.cast_by(actor.level))))
        for item in actor.inventory
        if item.holds_spell and item.quantity and not (item.used or item.is_broken)
    ]
    found += [Aim("attack", None, blow), Aim("stunt", None, blow)]
    return sorted(found, key=lambda aim: bool(aim.obstacle))


def _obstacle(rule: Callable[[], None]) -> str:
    try:
        rule()
    except OverLimit as obstacle:
        return worded(obstacle)
    return ""
