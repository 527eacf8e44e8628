"""The GM's pages of preparation. Each is a panel beside the log, so it follows the game as any sheet does."""

from functools import partial
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaign.access import gm_or_403
from campaign.models import Member
from campaign.pages.fragments import Parts
from campaign.views.table import Panel, table_page
from sheets.encounters import contents
from sheets.models import RandomTable
from sheets.views import party_of


@login_required
@require_safe
def encounters(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = gm_or_403(request.user, campaign_id)
    return table_page(request, gm, partial(_list_panel, gm))


@login_required
@require_safe
def encounter(request: HttpRequest, campaign_id: int, encounter_id: int) -> HttpResponse:
    gm = gm_or_403(request.user, campaign_id)
    return table_page(request, gm, partial(_encounter_panel, gm, encounter_id))


def _list_panel(gm: Member, _parts: Parts) -> Panel:
    context = _context(gm)
    listed, foes = list(contents.listed(context["party"])), contents.foes_in_brief(context["party"])
    for each in listed:
        each.foe_names = [foe["name"] for foe in foes[each.pk]]
    context |= {
        "title": _("Encounters and tables") if context["party"].is_preparable else _("Random tables"),
        "started": [each for each in listed if each.is_started],
        "waiting": [each for each in listed if each.is_waiting],
        "finished": [each for each in listed if each.is_finished],
        "tables": gm.campaign.random_tables.filter(archived=False).defer(*RandomTable.long_fields),
    }
    return Panel(context["title"], render_to_string("encounters/list.html", context))


def _encounter_panel(gm: Member, encounter_id: int, parts: Parts) -> Panel:
    if gm.campaign.encounters.filter(pk=encounter_id, archived=True).exists():
        return _list_panel(gm, parts)  # Its page may be open when it is deleted or undone.
    context = _context(gm)
    party = context["party"]
    shown = get_object_or_404(contents.listed(party).defer(None), pk=encounter_id)
    chest, foes = contents.chest_of(party, shown), contents.waiting_foes(party, shown)
    party.load_lists(foes, party.table_lists)
    context |= {
        "encounter": shown,
        "foes": foes,
        "chest": chest,
        "board": party.board_of(shown) if shown.is_waiting else None,
        "coins": [chest._meta.get_field(name) for name in chest.coin_fields],
    }
    return Panel(shown.name, render_to_string("encounters/encounter.html", context), is_aside=True)


def _context(gm: Member) -> dict[str, Any]:
    return {"member": gm, "campaign": gm.campaign, "party": party_of(gm), "can_edit": not gm.campaign.archived}
