"""Pictures in and out."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from campaign.access import member_or_404
from campaign.errors import Rejected
from campaign.secrecy import Reader
from campaign.views.actions import sent_fields
from grimuar.api.endpoint import bearer_token, endpoint
from grimuar.api.views import play_and_answer
from sheets import illustrations
from sheets.battlemap import posting


def act(request: HttpRequest, campaign_id: int, name: str) -> HttpResponse:
    """An action sent as a form, since one of its fields is a file."""
    if request.content_type != "multipart/form-data":
        raise Rejected(HTTPStatus.BAD_REQUEST, _("Send the fields and the file as multipart/form-data."))
    return play_and_answer(request, campaign_id, name, sent_fields(request.POST) | illustrations.uploads(request))


def of_event(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    return illustrations.of_entry(request, member.campaign, Reader.of(member), number)


def of_map(request: HttpRequest, token: str) -> HttpResponseBase:
    """Browsers and bots get the same address, so a member may bring either a session or a token."""
    has_token = bearer_token(request.headers.get("Authorization", ""))
    view = endpoint(GET=posting.by_link) if has_token else posting.by_link
    return view(request, token=token)
