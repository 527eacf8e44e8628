"""What a page gets back for an action, whichever view has played it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect, reswap, retarget, trigger_client_event

from campaign.errors import Rejected
from campaign.log import feed
from campaign.play import Played


def result(played: Played) -> HttpResponse:
    if url := played.action.next_url(played):
        return HttpResponseClientRedirect(url)
    response = HttpResponse(feed.draw(played.member, played.event, "campaign/result.html"))
    return trigger_client_event(response, "played", {"version": played.event.number})


def refusal(request: HttpRequest, rejected: Rejected, **context: Any) -> HttpResponse:
    response = render(request, "campaign/refusal.html", {"rejected": rejected, **context}, status=rejected.status)
    return reswap(retarget(response, "#result"), "innerHTML")
