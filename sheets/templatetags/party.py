"""The lines of the party table. A wound redraws the line of the wounded alone."""

from collections.abc import Hashable
from functools import partial

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from sheets.models import Character
from sheets.party import Party

register = template.Library()


@register.simple_tag(takes_context=True)
def rows(context: template.Context, characters: list[Character]) -> SafeString:
    party, parts = context["party"], context["parts"]
    # Of both sides at once, so that the second makes no queries.
    stale = [each for each in party.visible if _key(each) not in parts.earlier and each.is_open_to(party.member)]
    party.load_lists(stale, party.table_lists)
    lines = (parts.get(_key(each), partial(_draw, party, each)) for each in characters)
    return mark_safe("".join(lines))  # noqa: S308 - rendered by an escaping template


def _key(character: Character) -> Hashable:
    return "row", character.pk, *(getattr(character, name) for name in character.running_fields)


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
