"""The hundred level-less spells, to browse."""

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from campaign import limits
from campaign.access import member_or_404
from campaign.fields import NumberField, TextField
from rules.rogues import spells
from rules.rogues.words import fold
from sheets.rogues import words


class SpellSearch(forms.Form):
    search = TextField(
        label=_("Find a spell"),
        required=False,
        max_length=limits.NAME,
        widget=forms.SearchInput(attrs={"autocomplete": "off"}),
    )
    level = NumberField(label=_("Level (L)"), required=False, min_value=1, max_value=limits.LEVEL)


@login_required
@require_safe
def spell_list(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    if member.campaign.game_key != "rogues":
        raise Http404
    form = SpellSearch({"level": 1, **request.GET.dict()}, label_suffix="")
    found = spells.search(form.cleaned_data["search"]) if form.is_valid() else []
    castings = {spell.key: spell.cast_by(form.cleaned_data["level"] or 1, get_language()) for spell in found}
    rows = [(key, casting, words.extent(casting)) for key, casting in castings.items()]
    rows.sort(key=lambda row: fold(row[1].name))
    context = {"member": member, "campaign": member.campaign, "form": form, "spells": rows}
    return render(request, "rogues/spells.html", context)
