"""The map's picture for a forum: a snapshot is kept when its address is handed out, and drawn when that is opened."""

import hashlib
import threading
from http import HTTPStatus
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaign.limits import MB
from campaign.views.links import UNLISTED
from sheets.battlemap.board import Board
from sheets.battlemap.snapshot import Snapshot
from sheets.models import MapPicture, Portrait

# Of the campaign's room for pictures. New addresses stop first, so that those already posted can still be drawn.
ROOM_FOR_ADDRESS = 15 * MB
# More than the largest picture takes, so that none is drawn only to be thrown away.
ROOM_FOR_DRAWING = 4 * MB

# Readers who open a new post together wait for one drawing.
_drawing = threading.Lock()


def address(board: Board[Any]) -> str | None:
    """The same for the same state of the map. None for a new state in a campaign that has no room left."""
    campaign, snapshot = board.party.campaign, Snapshot.of(board)
    digest = hashlib.blake2b(snapshot.as_text(), digest_size=16).hexdigest()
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
    response: HttpResponse
    if not kept.campaign.private_links or kept.campaign.members.filter(user_id=request.user.pk or 0).exists():
        response = _served(request, kept)
    elif request.user.is_authenticated:
        raise Http404
    else:
        response = redirect_to_login(request.path)
    for name, value in {"Cache-Control": "private, no-cache", **UNLISTED}.items():
        response[name] = value
    return response


def _served(request: HttpRequest, kept: MapPicture) -> HttpResponse:
    if not kept.is_drawn and not _draw(kept.pk):
        message = _("This campaign has no room for more pictures of the map.")
        return HttpResponse(message, "text/plain; charset=utf-8", HTTPStatus.INSUFFICIENT_STORAGE)
    tag = f'"{kept.token}"'
    response = get_conditional_response(request, etag=tag)
    if response is None:
        response = HttpResponse(bytes(get_object_or_404(MapPicture, pk=kept.pk).content), "image/png")
    response["ETag"] = tag
    return response


def _draw(pk: int) -> bool:
    """Whether there was room. Of two processes that draw at once, the first to store its picture decides."""
    from sheets.battlemap import png  # Its libraries are large, and many a server never draws a map.

    undrawn = MapPicture.objects.filter(pk=pk, is_drawn=False)
    with _drawing:
        if kept := undrawn.select_related("campaign").first():
            if Portrait.room_left(kept.campaign) < ROOM_FOR_DRAWING:
                return False
            snapshot = Snapshot.unpacked(bytes(kept.content))
            stored = Portrait.objects.filter(campaign=kept.campaign, digest__in=snapshot.digests)
            pictures = {digest: bytes(picture) for digest, picture in stored.values_list("digest", "picture")}
            undrawn.update(content=png.draw(snapshot, pictures), is_drawn=True)
    return True
