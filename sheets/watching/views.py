"""The spectators' page. Whoever opens it, even the GM, sees only what anyone may."""

from collections.abc import Callable
from functools import partial, wraps
from http import HTTPStatus

from django import forms
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from campaign.fields import NumberField
from campaign.models import Campaign
from campaign.secrecy import ANYONE
from campaign.views.links import unlisted
from sheets import illustrations, serving
from sheets.watching.spectacle import Spectacle


class Wanted(forms.Form):
    before = NumberField(required=False, min_value=1)
    since = NumberField(required=False, min_value=0)


def by_watch_link(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Give a view the campaign in place of its code."""

    @require_safe
    @wraps(view)
    def watched(request: HttpRequest, code: str, **which: int) -> HttpResponse:
        if campaign := Campaign.objects.filter(watch_link__code=code, discard_at=None).first():
            return unlisted(view(request, campaign, **which))
        return unlisted(render(request, "watching/closed.html", status=HTTPStatus.NOT_FOUND))

    return watched


@by_watch_link
def page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """The whole page, or one of older entries; or, asked `since` a version, its inside if that has passed."""
    wanted = Wanted(request.GET)
    if not wanted.is_valid():
        raise BadRequest
    before, since, spectacle = wanted.cleaned_data["before"], wanted.cleaned_data["since"], Spectacle(campaign)
    if since == campaign.version:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    if before:
        return render(request, "watching/older.html", {"campaign": campaign, "log": spectacle.log(before)})
    context = {"campaign": campaign, "present": spectacle.present()}
    if since is not None:
        return HttpResponse(render_to_string("watching/page.html#live", context))
    return render(request, "watching/page.html", context)


@by_watch_link
def picture(request: HttpRequest, campaign: Campaign, number: int) -> HttpResponse:
    return illustrations.of_entry(request, campaign, ANYONE, number)


@by_watch_link
def map_picture(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    spectacle = Spectacle(campaign)
    if not (snapshot := spectacle.snapshot):
        raise Http404
    return serving.picture(request, snapshot.digest, "image/png", partial(spectacle.map_picture, snapshot))
