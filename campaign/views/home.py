"""The ways to a table: one's campaigns, a new one, the sample, an invite."""

from collections import defaultdict

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db.models import Case, Exists, Func, IntegerField, OuterRef, Subquery, When
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign import games
from campaign.errors import Rejected
from campaign.lifecycle import seating
from campaign.lifecycle.forms import NewCampaignForm
from campaign.live import waiting
from campaign.models import Campaign, Event, Member, Topic, Wait
from campaign.secrecy import Reader

# New entries are counted up to this many.
MANY = 100


@login_required
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    # Only a campaign that came from a file has a log older than itself.
    older_log = Event.objects.filter(
        campaign=OuterRef("campaign"), number=1, created_at__lt=OuterRef("campaign__created_at")
    )
    user_id = request.user.pk or 0
    unread = Case(When(is_gm=True, then=_unread(Reader(user_id, is_gm=True))), default=_unread(Reader(user_id)))
    seats = Member.objects.filter(user_id=user_id).annotate(is_imported=Exists(older_log), unread=unread)
    members = seats.select_related("campaign").order_by("-pk")
    waits = _waits_by_campaign(user_id, {member.campaign_id: member.campaign for member in members})
    playing = [(member, waits[member.campaign_id]) for member in members if not member.campaign.archived]
    # An open page that loses its campaign comes here. So does one whose sign-in has ended, with the seat still there.
    gone = request.GET.get("gone")
    context = {
        "seats": sorted(playing, key=lambda seat: not seat[1]),
        "is_waited_for": any(waits.values()),
        "archive": [member for member in members if member.campaign.archived],
        "has_lost_seat": gone and all(str(member.campaign_id) != gone for member in members),
        "games": games.registry.values(),
        "many": MANY,
    }
    return render(request, "campaign/home.html", context)


def _unread(reader: Reader) -> Subquery:
    """How many entries others have added since a seat's last visit, counted up to `MANY`."""
    since = {"campaign": OuterRef(OuterRef("campaign")), "number__gt": OuterRef(OuterRef("seen"))}
    new = Event.objects.filter(reader.may_see, **since).exclude(topic=Topic.TEXT).exclude(author_id=reader.user_id)
    counted = Event.objects.filter(pk__in=new.order_by().values("pk")[:MANY]).order_by()
    return Subquery(counted.values(count=Func("pk", function="COUNT", output_field=IntegerField())))


def _waits_by_campaign(user_id: int, campaigns: dict[int, Campaign]) -> dict[int, list[Wait]]:
    waits: dict[int, list[Wait]] = defaultdict(list)
    for wait in waiting.by_urgency(list(waiting.for_user(user_id))):
        if wait.campaign_id in campaigns:
            wait.campaign = campaigns[wait.campaign_id]
            waits[wait.campaign_id].append(wait)
    return waits


@login_required
@cache_control(private=True)  # so that Back brings back what was typed
@require_http_methods(["GET", "HEAD", "POST"])
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(request.POST if request.method == "POST" else None)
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
        return _obstacle(request, rejected.message, rejected.status)


@require_http_methods(["GET", "HEAD", "POST"])
def invite(request: HttpRequest, code: str) -> HttpResponse:
    campaign = Campaign.objects.filter(invite__code=code).first()
    if campaign is None:
        return _obstacle(request, _("This invite link no longer works. Ask your GM for the current one."), 404)
    is_seated = campaign.members.filter(user_id=request.user.pk or 0).exists()
    if campaign.archived and not is_seated:
        return _obstacle(request, _("This campaign is archived. The GM can restore it."), 409)
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path(), "signup")
    if request.method == "POST":
        try:
            member = seating.join(request.user, code)
        except Rejected as rejected:
            return _obstacle(request, rejected.message, rejected.status)
        return redirect(campaign.game.party(member).new_character_url)
    if is_seated:
        return redirect(campaign)
    gms = campaign.members.filter(is_gm=True).select_related("user")
    return render(request, "campaign/invite.html", {"invited_to": campaign, "gms": gms})


def _obstacle(request: HttpRequest, message: str, status: int) -> HttpResponse:
    return render(request, "campaign/obstacle.html", {"message": message}, status=status)
