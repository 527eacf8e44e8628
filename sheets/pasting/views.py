import json

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from campaign.access import member_or_404
from campaign.errors import Rejected
from campaign.pages.dialog import Dialog
from campaign.views import answers
from sheets.pasting.reading import PasteForm, read_sheet


@login_required
@require_POST
def read(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The dialog for a new character, filled in from a pasted sheet. It changes nothing."""
    member = member_or_404(request.user, campaign_id)
    form = PasteForm(request.POST)
    if not form.is_valid():
        return answers.refusal(request, Rejected.by_form(form))
    try:
        pasted = read_sheet(member, form.cleaned_data["text"])
        data = {
            name: json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value
            for name, value in (pasted.character | {"unread": pasted.unread}).items()
        }
        dialog = Dialog(member, member.campaign.game.actions["create"], data, opening=True)
    except Rejected as rejected:
        return answers.refusal(request, rejected)
    dialog.show_errors(pasted.obstacle)
    action = dialog.action
    context = {"member": member, "campaign": member.campaign, "name": "create", "dialog": dialog, "action": action}
    return render(request, action.dialog_template, context)
