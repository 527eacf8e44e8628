from http import HTTPStatus
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, JsonResponse

from campaign import limits
from campaign.access import member_or_404
from campaign.fields import NumberField
from campaign.lifecycle import seating
from campaign.lifecycle.forms import NewCampaignForm
from campaign.live import waiting
from campaign.models import Member
from campaign.play import play
from campaign.secrecy import Reader
from grimuar.api import as_json
from grimuar.api.endpoint import answer, created
from grimuar.api.reading import cleaned, idempotency_key, json_body
from sheets.views import party_of

EVENTS_A_PAGE = 50


class EventPage(forms.Form):
    before = NumberField(required=False, min_value=1)
    limit = NumberField(required=False, min_value=1, max_value=200)


class CampaignParts(forms.Form):
    bestiary = NumberField(required=False, min_value=0, max_value=1)


def list_campaigns(request: HttpRequest) -> JsonResponse:
    seats = Member.objects.filter(user_id=request.user.pk or 0).select_related("campaign")
    waits = set(waiting.for_user(request.user.pk or 0).values_list("campaign", flat=True))
    listed = [as_json.summary(request, member) | {"waits_for_you": member.campaign_id in waits} for member in seats]
    return answer({"campaigns": listed})


def start_campaign(request: HttpRequest) -> JsonResponse:
    member = seating.start_campaign(request.user, **cleaned(NewCampaignForm, json_body(request)))
    return answer(as_json.campaign(request, member), HTTPStatus.CREATED)


def show_campaign(request: HttpRequest, campaign_id: int) -> JsonResponse:
    member = member_or_404(request.user, campaign_id)
    with_bestiary = "bestiary" not in request.GET or cleaned(CampaignParts, request.GET)["bestiary"] != 0
    return answer(as_json.campaign(request, member, with_bestiary=with_bestiary))


def accept_invite(request: HttpRequest, code: str) -> JsonResponse:
    return answer(as_json.campaign(request, seating.join(request.user, code)))


def create_character(request: HttpRequest, campaign_id: int) -> JsonResponse:
    played = play(request.user, campaign_id, "create", json_body(request), idempotency_key(request))
    party = party_of(played.member)
    character = party.find(played.actor_id)
    if character is None:  # a repeat, and the GM has hidden the character since
        raise Http404
    return created(as_json.linked(request, party.character_as_json(character)), is_repeat=played.is_repeat)


def act(request: HttpRequest, campaign_id: int, name: str) -> JsonResponse:
    return play_and_answer(request, campaign_id, name, json_body(request))


def play_and_answer(request: HttpRequest, campaign_id: int, name: str, data: dict[str, Any]) -> JsonResponse:
    played = play(request.user, campaign_id, name, data, idempotency_key(request))
    return created(as_json.event(request, played.member, played.event), is_repeat=played.is_repeat)


def list_events(request: HttpRequest, campaign_id: int) -> JsonResponse:
    member = member_or_404(request.user, campaign_id)
    page = cleaned(EventPage, request.GET)
    events = Reader.of(member).events(member.campaign).filter(number__lt=page["before"] or limits.NUMBER)
    newest = events.order_by("-number")[: page["limit"] or EVENTS_A_PAGE]
    return answer({"events": [as_json.event(request, member, event) for event in newest]})
