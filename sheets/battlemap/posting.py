"""The map's picture for a forum: a snapshot is kept when its address is handed out, and drawn when that is opened."""

import threading
from http import HTTPStatus
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaign.limits import MB
from campaign.models import Campaign
from campaign.views.links import unlisted
from sheets import serving
from sheets.battlemap.board import Board
from sheets.battlemap.snapshot import Snapshot
from sheets.models import MapPicture, Portrait

# Of the campaign's room for pictures. New addresses stop first, so that those already posted can still be drawn.
ROOM_FOR_ADDRESS = 15 * MB
# More than the largest picture takes, so that none is drawn only to be thrown away.
ROOM_FOR_DRAWING = 4 * MB

# One map is drawn at a time, and those who ask for it together wait for one drawing.
drawing = threading.Lock()


def address(board: Board[Any]) -> str | None:
    """The same for the same state of the map. None for a new state in a campaign that has no room left."""
    campaign, snapshot = board.party.campaign, Snapshot.of(board)
    digest = snapshot.digest
    kept = MapPicture.objects.filter(campaign=campaign, digest=digest).only("token").first()
    if kept is None:
        if Portrait.room_left(campaign) < ROOM_FOR_ADDRESS:
            return None
        new = {"content": snapshot.packed()}
        kept = MapPicture.objects.get_or_create(campaign=campaign, digest=digest, defaults=new)[0]
    return kept.get_absolute_url()


@require_safe
def by_link(request: HttpRequest, token: str) -> HttpResponse:
    """A browser keeps the picture, but asks each time, since the GM may limit links to members later."""
    pictures = MapPicture.objects.select_related("campaign").defer("content")
    kept = get_object_or_404(pictures, token=token, campaign__discard_at=None)
    if kept.campaign.private_links and not kept.campaign.members.filter(user_id=request.user.pk or 0).exists():
        if request.user.is_authenticated:
            raise Http404
        return unlisted(redirect_to_login(request.path))
    if not kept.is_drawn and not _store_drawing(kept.pk):
        message = _("This campaign has no room for more pictures of the map.")
        return unlisted(HttpResponse(message, "text/plain; charset=utf-8", HTTPStatus.INSUFFICIENT_STORAGE))

    def read() -> bytes:
        return bytes(get_object_or_404(MapPicture, pk=kept.pk).content)

    return serving.picture(request, token, "image/png", read)


def draw(campaign: Campaign, snapshot: Snapshot) -> bytes:
    """Call it while holding `drawing`."""
    from sheets.battlemap import png  # Its libraries are large, and many a server never draws a map.

    stored = Portrait.objects.filter(campaign=campaign, digest__in=snapshot.pictures)
    return png.draw(snapshot, {digest: bytes(picture) for digest, picture in stored.values_list("digest", "picture")})


def _store_drawing(pk: int) -> bool:
    """Whether there was room. Of two processes that draw at once, the first to store its picture decides."""
    undrawn = MapPicture.objects.filter(pk=pk, is_drawn=False)
    with drawing:
        if kept := undrawn.select_related("campaign").first():
            if Portrait.room_left(kept.campaign) < ROOM_FOR_DRAWING:
                return False
            undrawn.update(content=draw(kept.campaign, Snapshot.unpacked(bytes(kept.content))), is_drawn=True)
    return True
