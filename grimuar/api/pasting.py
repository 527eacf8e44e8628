from django.http import HttpRequest, JsonResponse

from campaign.access import member_or_404
from grimuar.api.endpoint import answer
from grimuar.api.reading import cleaned, json_body
from sheets.pasting.reading import PasteForm, read_sheet


def read_character(request: HttpRequest, campaign_id: int) -> JsonResponse:
    member = member_or_404(request.user, campaign_id)
    pasted = read_sheet(member, cleaned(PasteForm, json_body(request))["text"])
    refusal = pasted.obstacle.message if pasted.obstacle else None
    return answer({"character": pasted.character, "unread": pasted.unread, "refusal": refusal})
