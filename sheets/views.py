from functools import partial
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaign.access import member_or_404
from campaign.models import Member
from campaign.pages.fragments import Parts
from campaign.views.table import Panel, table_page
from sheets.models import Character
from sheets.models.character import HOLDERS
from sheets.party import Party


def party_of(member: Member) -> Party[Character]:
    return cast("Party[Character]", member.campaign.game.party(member))


def sheet_context(member: Member, character_id: int) -> dict[str, Any]:
    """What a template needs to draw a sheet, or 404 if the member may not see its numbers."""
    party = party_of(member)
    character = party.find(character_id)
    if character is None or character.role in HOLDERS or not character.is_open_to(member):
        raise Http404
    is_own = character.is_run_by(member)
    can_edit = is_own and not character.archived and not member.campaign.archived
    can_play = can_edit and character.is_in_play
    return {
        "member": member,
        "campaign": member.campaign,
        "party": party,
        "character": character,
        "master": character.master_known_to(member),
        "summoner": party.summoner_of(character),
        "is_own": is_own,
        "can_edit": can_edit,
        "can_play": can_play,
    }


@login_required
@require_safe
def sheet(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    return table_page(request, member, partial(_sheet_panel, member, character_id))


def _sheet_panel(member: Member, character_id: int, parts: Parts) -> Panel:
    context = sheet_context(member, character_id) | {"parts": parts}
    html = render_to_string(f"{member.campaign.game_key}/sheet.html", context)
    character = context["character"]
    return Panel(character.name, html, character_id if context["can_play"] else None, character.is_in_library)


@login_required
@require_safe
def menu(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    """A character's controls in a dialog, so that the GM need not leave the campaign page."""
    member = member_or_404(request.user, campaign_id)
    return render(request, f"{member.campaign.game_key}/menu.html", sheet_context(member, character_id))


@login_required
@require_safe
def aim(request: HttpRequest, campaign_id: int, character_id: int, target_id: int) -> HttpResponse:
    """What a character can do to the one who was tapped, on the map or among the foes."""
    member = member_or_404(request.user, campaign_id)
    context = sheet_context(member, character_id)
    target = context["party"].find(target_id)
    if not (context["can_play"] and target and target.is_in_play) or target.archived or target_id == character_id:
        raise Http404
    templates = [f"{member.campaign.game_key}/aim.html", "sheets/aim.html"]
    return render(request, templates, context | {"target": target})


@login_required
@require_safe
def paper(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    """The sheet laid out for print, which its page fetches only when asked to print."""
    member = member_or_404(request.user, campaign_id)
    return render(request, f"{member.campaign.game_key}/paper.html", sheet_context(member, character_id))


@login_required
@cache_control(private=True)  # so that Back brings back what was typed
@require_safe
def new_character(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    context = {"member": member, "campaign": member.campaign}
    return render(request, f"{member.campaign.game_key}/new_character.html", context)
