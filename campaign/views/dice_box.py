"""How the dice box reads what is typed so far."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaign.access import member_or_404
from campaign.fields import FormulaField, reading_of


@login_required
@require_POST
def reading(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """It changes nothing; POST keeps a secret reason out of URLs."""
    member_or_404(request.user, campaign_id)
    try:
        formula = FormulaField(compares=True, required=False).clean(request.POST.get("formula"))
        sentence = reading_of(formula) if formula else ""
    except ValidationError as error:
        sentence = error.messages[0]
    return HttpResponse(sentence, content_type="text/plain; charset=utf-8")
