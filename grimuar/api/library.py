from django.http import HttpRequest, JsonResponse

from campaign.access import member_or_404
from grimuar.api import as_json
from grimuar.api.endpoint import answer
from sheets.library import stock
from sheets.views import party_of


def show(request: HttpRequest, campaign_id: int, kind: str) -> JsonResponse:
    party = party_of(member_or_404(request.user, campaign_id))
    section = stock.section_or_404(party, kind)
    return answer({"entries": as_json.library(request, party, section, stock.rows(party, section))})
