"""A roll's own page."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from campaign.access import member_or_404
from campaign.models import Event


@login_required
def roll(request: HttpRequest, token: str) -> HttpResponse:
    return redirect(member_or_404(request.user, get_object_or_404(Event, token=token).campaign_id).campaign)
