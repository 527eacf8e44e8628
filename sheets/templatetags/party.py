"""The lines of the party table. A change to a character redraws its own line and its followers'."""

from collections.abc import Hashable, Iterator
from functools import partial
from itertools import groupby

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaign.live.touched import version_of
from campaign.pages.fragments import Parts
from sheets.models import Character
from sheets.party import Party

register = template.Library()


@register.filter
def lines_version(party: Party[Character]) -> int:
    """It moves when any line may have. A clock alone does not move it."""
    return max(party.campaign.touched.values(), default=0)


@register.filter
def retinue_of(party: Party[Character], leader: Character) -> list[Character]:
    return party.retinue_of(leader)


@register.filter
def enemies_of(party: Party[Character], character: Character) -> list[Character]:
    enemies = party.enemies_of(character)
    party.load_lists(enemies, ["effects"])
    return enemies


@register.filter
def next_to(party: Party[Character], character: Character) -> tuple[int, ...]:
    return tuple(party.next_to(character))


@register.filter
def standing(side: list[Character]) -> list[Character]:
    return [each for each in side if not _has_fallen(each)]


@register.filter
def fallen(side: list[Character]) -> list[Character]:
    return [each for each in side if _has_fallen(each)]


@register.simple_tag(takes_context=True)
def rows(context: template.Context, characters: list[Character]) -> SafeString:
    party, parts = context["party"], context["parts"]
    if any(_key(party, each) not in parts.earlier for each in characters):
        # Of both sides at once, so that the second makes no queries.
        stale = [each for each in party.visible if _key(party, each) not in parts.earlier]
        party.load_lists(stale, ["effects"])  # Whoever sees a foe sees its effects.
        party.load_lists([each for each in stale if each.is_open_to(party.member)], party.table_lists)
    return mark_safe("".join(_lines(party, parts, characters)))  # noqa: S308 - rendered by escaping templates


def _has_fallen(character: Character) -> bool:
    """An ally who can still be saved stays in sight."""
    return character.status != "ok" if character.is_foe else character.is_dead


def _lines(party: Party[Character], parts: Parts, characters: list[Character]) -> Iterator[str]:
    """Foes of a kind stand under a line from which they all attack."""
    may_lead = party.member.is_gm and "attack_together" in party.campaign.game.actions
    row_template = f"{party.campaign.game_key}/row.html"
    for _kind, run in groupby(characters, lambda each: each.kind_name):
        first, *others = kin = list(run)
        if may_lead and others and first.is_foe and first.status == "ok":
            key = "kin", _key(party, first), len(kin)
            yield parts.get(key, partial(_draw, party, first, "sheets/kin.html", count=len(kin)))
        for each in kin:
            draw = partial(_draw, party, each, row_template, attacker_id=_attacker_id(party, each))
            yield parts.get(_key(party, each), draw)


def _key(party: Party[Character], character: Character) -> Hashable:
    campaign = character.campaign
    versions = version_of(campaign, character.pk), version_of(campaign, character.master_id)
    return "row", character.pk, versions, party.line_state(character), _attacker_id(party, character)


def _attacker_id(party: Party[Character], character: Character) -> int | None:
    """The character that a player's tap on a foe sends against it."""
    own = party.only_own_sheet if character.is_foe and not character.is_dead else None
    return own.pk if own and own.status == "ok" else None


def _draw(party: Party[Character], character: Character, template_name: str, **more: object) -> str:
    context = {
        "member": party.member,
        "campaign": party.campaign,
        "party": party,
        "character": character,
        "is_open": character.is_open_to(party.member),
        "can_edit": character.is_run_by(party.member) and not party.campaign.archived,
    }
    return render_to_string(template_name, context | more)
