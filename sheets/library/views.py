"""The library's page, which is the GM's."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from campaign import limits
from campaign.access import gm_or_403
from campaign.errors import Rejected
from campaign.views import answers
from sheets.library import copying, stock
from sheets.library.sections import Section
from sheets.party import Party
from sheets.views import party_of

PAGE = 40


@login_required
@require_safe
def page(request: HttpRequest, campaign_id: int, kind: str = "foes") -> HttpResponse:
    party = party_of(gm_or_403(request.user, campaign_id))
    section = stock.section_or_404(party, kind)
    rows, search = stock.rows(party, section), request.GET.get("search", "")[: limits.NAME].strip()
    found = Paginator(stock.search(rows, search), PAGE).get_page(request.GET.get("page"))
    if section.holds_foes:
        entries = party.keep(stock.in_order(rows, found))
        party.load_lists(entries, party.table_lists)
    elif hasattr(rows.model, "summon"):
        entries = stock.in_order(rows.select_related("summon"), found)
    else:
        entries = stock.in_order(rows, found)
    context = {
        "search": search,
        "page": found,
        "entries": entries,
        "total": rows.count() if search else found.paginator.count,
        "can_edit": party.is_preparable and not party.campaign.archived,
        "has_sources": copying.sources(party.member).exists(),
    }
    return render(request, "library/page.html", _context(party, section) | context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def copy(request: HttpRequest, campaign_id: int, kind: str) -> HttpResponse:
    """GET is the dialog."""
    party = party_of(gm_or_403(request.user, campaign_id))
    section = stock.section_or_404(party, kind)
    if not party.is_preparable:
        raise Http404
    if request.method != "POST":
        seats = copying.sources(party.member)
        sources = [(seat.campaign, stock.rows(party_of(seat), section).count()) for seat in seats]
        context = {"sources": sources, "form": copying.CopyForm()}
        return render(request, "library/copy.html", _context(party, section) | context)
    form = copying.CopyForm(request.POST)
    if not form.is_valid():
        return answers.refusal(request, Rejected.by_form(form))
    try:
        played = copying.copy(request.user, party, section, form.cleaned_data)
    except Rejected as rejected:
        return answers.refusal(request, rejected)
    return answers.result(played)


def _context(party: Party[Any], section: Section) -> dict[str, Any]:
    return {"member": party.member, "campaign": party.campaign, "party": party, "section": section}
