"""Deleting a campaign for good."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from campaign.access import gm_or_403
from campaign.facts import fold
from campaign.fields import TextField
from campaign.lifecycle import discarding
from campaign.models import Campaign


class DeleteCampaignForm(forms.Form):
    name = TextField(label=_("Type the campaign's name to confirm"), widget=forms.TextInput({"autocomplete": "off"}))

    def __init__(self, campaign: Campaign, data: Any) -> None:
        super().__init__(data)
        self.campaign = campaign

    def clean_name(self) -> None:
        if _letters(self.cleaned_data["name"]) != _letters(self.campaign.name):
            raise forms.ValidationError(_("That is not this campaign's name, so nothing was deleted."))


def _letters(name: str) -> str:
    """A phone's keyboard has its own quotes and dashes, and no stars."""
    return "".join(filter(str.isalnum, fold(name))) or fold(name)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def delete_campaign(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = gm_or_403(request.user, campaign_id)
    form = DeleteCampaignForm(gm.campaign, request.POST if request.method == "POST" else None)
    if form.is_valid():
        discarding.discard(gm.campaign)
        messages.success(request, _("The campaign “%(name)s” is deleted.") % {"name": gm.campaign.name})
        return redirect("home")
    context = {"member": gm, "campaign": gm.campaign, "form": form}
    return render(request, "transfer/delete_campaign.html", context, status=400 if form.is_bound else 200)
