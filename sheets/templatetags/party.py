"""The lines of the party table. A change to a character redraws its own line and its followers'."""

from collections.abc import Hashable
from functools import partial

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaign.live.touched import version_of
from sheets.models import Character
from sheets.party import Party

register = template.Library()


@register.simple_tag(takes_context=True)
def rows(context: template.Context, characters: list[Character]) -> SafeString:
    party, parts = context["party"], context["parts"]
    keys = [_key(party, each) for each in characters]
    if any(key not in parts.earlier for key in keys):
        # Of both sides at once, so that the second makes no queries.
        stale = [each for each in party.visible if _key(party, each) not in parts.earlier]
        # Whoever sees a foe sees its effects.
        party.load_lists(stale, [name for name in party.table_lists if name == "effects"])
        party.load_lists([each for each in stale if each.is_open_to(party.member)], party.table_lists)
    lines = (parts.get(key, partial(_draw, party, each)) for key, each in zip(keys, characters, strict=True))
    return mark_safe("".join(lines))  # noqa: S308 - rendered by an escaping template


def _key(party: Party[Character], character: Character) -> Hashable:
    campaign = character.campaign
    versions = version_of(campaign, character.pk), version_of(campaign, character.master_id)
    return "row", character.pk, versions, party.line_state(character)


def _draw(party: Party[Character], character: Character) -> str:
    context = {
        "member": party.member,
        "campaign": party.campaign,
        "party": party,
        "character": character,
        "is_open": character.is_open_to(party.member),
        "can_edit": character.is_run_by(party.member) and not party.campaign.archived,
    }
    return render_to_string(f"{party.campaign.game_key}/row.html", context)
