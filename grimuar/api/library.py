from django.http import Http404, HttpRequest, JsonResponse

from campaign.access import gm_or_403, member_or_404
from grimuar.api import as_json
from grimuar.api.endpoint import answer, created
from grimuar.api.reading import cleaned, idempotency_key, json_body
from sheets.library import copying, staging, stock
from sheets.views import party_of


def show(request: HttpRequest, campaign_id: int, kind: str) -> JsonResponse:
    party = party_of(member_or_404(request.user, campaign_id))
    section = stock.section_or_404(party, kind)
    return answer({"entries": as_json.library(request, party, section, stock.rows(party, section))})


def copy(request: HttpRequest, campaign_id: int, kind: str) -> JsonResponse:
    party = party_of(gm_or_403(request.user, campaign_id))
    section = stock.section_or_404(party, kind)
    if not party.is_preparable:
        raise Http404
    asked = cleaned(copying.CopyForm, json_body(request))
    played = copying.copy(request.user, party, section, asked, idempotency_key(request))
    entries = as_json.library(request, party, section, staging.added(party, played.event, section))
    return created({"entries": entries}, is_repeat=played.is_repeat)
