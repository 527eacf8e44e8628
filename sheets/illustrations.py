"""The routes of pictures: an action that brings one, and the picture of a log entry."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.http import require_POST, require_safe

from campaign.access import member_or_404
from campaign.limits import PORTRAIT_MB
from campaign.models import Campaign, Event
from campaign.secrecy import ANYONE, Reader
from campaign.views import actions
from campaign.views.uploads import accepts_upload
from sheets import pictures, serving
from sheets.actions.pictures import Upload
from sheets.models import Portrait


def uploads(request: HttpRequest) -> dict[str, Upload]:
    """A request's files, as values of an action."""
    return {name: Upload.of(request.FILES.getlist(name)[-1]) for name in request.FILES}


@login_required
@require_POST
def act(request: HttpRequest, campaign_id: int, name: str) -> HttpResponse:
    return actions.submit(request, campaign_id, name, uploads(request))


@require_safe
def by_link(request: HttpRequest, token: str) -> HttpResponse:
    """For whoever may open the entry's own link."""
    event = get_object_or_404(Event.objects.select_related("campaign"), token=token, campaign__discard_at=None)
    member = event.campaign.members.filter(user_id=request.user.pk or 0).first()
    if not member and event.campaign.private_links:
        raise Http404
    return of_entry(request, event.campaign, Reader.of(member) if member else ANYONE, event.number)


@login_required
@require_safe
def for_gm(request: HttpRequest, campaign_id: int, digest: str) -> HttpResponse:
    """Any of the campaign's pictures, such as one that is prepared and not in the log yet."""
    member = member_or_404(request.user, campaign_id)
    if not member.is_gm:
        raise Http404
    return served(request, member.campaign, digest)


def of_entry(request: HttpRequest, campaign: Campaign, reader: Reader, number: int) -> HttpResponse:
    entry = reader.read(get_object_or_404(reader.events(campaign), number=number))
    if not entry.picture:
        raise Http404
    return served(request, campaign, entry.picture)


def served(request: HttpRequest, campaign: Campaign, digest: str) -> HttpResponse:
    """A stored picture, for one who may see it now."""

    def read() -> bytes:
        return bytes(get_object_or_404(Portrait, campaign=campaign, digest=digest).picture)

    return serving.picture(request, digest, pictures.CONTENT_TYPE, read)


urlpatterns = [
    path("campaigns/<int:campaign_id>/upload/actions/<slug:name>", accepts_upload(act, mb=PORTRAIT_MB), name="upload"),
    path("campaigns/<int:campaign_id>/pictures/<slug:digest>.webp", for_gm, name="stored_picture"),
    path("r/<slug:token>/picture.webp", by_link, name="entry_picture"),
]
