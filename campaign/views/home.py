"""The ways to a table: one's campaigns, a new one, the sample, an invite."""

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db.models import Exists, OuterRef
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign import games
from campaign.errors import Rejected
from campaign.lifecycle import seating
from campaign.lifecycle.forms import NewCampaignForm
from campaign.log.feed import MANY, unread
from campaign.models import Campaign, Event, Member


@login_required
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    # Only a campaign that came from a file has a log older than itself.
    older_log = Event.objects.filter(
        campaign=OuterRef("campaign"), number=1, created_at__lt=OuterRef("campaign__created_at")
    )
    seats = Member.objects.filter(user_id=request.user.pk or 0).annotate(is_imported=Exists(older_log))
    members = seats.select_related("campaign").order_by("-pk")
    # An open page that loses its campaign comes here. So does one whose sign-in has ended, with the seat still there.
    gone = request.GET.get("gone")
    context = {
        "seats": [(member, unread(member)) for member in members if not member.campaign.archived],
        "archive": [member for member in members if member.campaign.archived],
        "has_lost_seat": gone and all(str(member.campaign_id) != gone for member in members),
        "games": games.registry.values(),
        "many": MANY,
    }
    return render(request, "campaign/home.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        return redirect(seating.start_campaign(request.user, **form.cleaned_data).campaign)
    context = {"form": form, "games": games.registry.values()}
    return render(request, "campaign/new.html", context, status=400 if form.is_bound else 200)


@login_required
@require_POST
def sample(request: HttpRequest, game: str) -> HttpResponse:
    if game not in games.registry:
        raise Http404
    try:
        return redirect(seating.start_sample(request.user, game).campaign)
    except Rejected as rejected:
        return render(request, "campaign/obstacle.html", {"message": rejected.message}, status=rejected.status)


@require_http_methods(["GET", "HEAD", "POST"])
def invite(request: HttpRequest, code: str) -> HttpResponse:
    campaign = Campaign.objects.filter(invite__code=code).first()
    if campaign is None:
        message = _("This invite link no longer works. Ask your GM for the current one.")
        return render(request, "campaign/obstacle.html", {"message": message}, status=404)
    is_seated = campaign.members.filter(user_id=request.user.pk or 0).exists()
    if campaign.archived and not is_seated:
        message = _("This campaign is archived. The GM can restore it.")
        return render(request, "campaign/obstacle.html", {"message": message}, status=409)
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path(), "signup")
    if request.method == "POST":
        try:
            member = seating.join(request.user, code)
        except Rejected as rejected:
            return render(request, "campaign/obstacle.html", {"message": rejected.message}, status=rejected.status)
        return redirect(campaign.game.party(member).new_character_url)
    if is_seated:
        return redirect(campaign)
    gms = campaign.members.filter(is_gm=True).select_related("user")
    return render(request, "campaign/invite.html", {"invited_to": campaign, "gms": gms})
