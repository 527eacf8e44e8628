"""Who may watch a campaign."""

from collections.abc import Sequence

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import close_old_connections
from django.http import HttpRequest

from campaign.live.watchers import Watcher
from campaign.models import Member


def from_our_page(request: HttpRequest) -> bool:
    """Browsers send our cookies with any site's socket; only its origin tells ours apart."""
    origin, host = request.headers.get("Origin"), request.headers.get("Host")
    return origin in (f"http://{host}", f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS)


def signed_in_user_id(request: HttpRequest) -> int | None:
    close_old_connections()
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    user_id: int | None = auth.get_user(request).pk
    return user_id


def catch_up(watchers: Sequence[Watcher]) -> None:
    """Give each watcher its campaign's present version, or dismiss it if its user is not a member."""
    members = Member.objects.filter(campaign_id__in={watcher.campaign_id for watcher in watchers})
    versions = {
        (campaign_id, user_id): version
        for campaign_id, user_id, version in members.values_list("campaign_id", "user_id", "campaign__version")
    }
    for watcher in watchers:
        version = versions.get((watcher.campaign_id, watcher.user_id))
        if version is None:
            watcher.dismiss()
        else:
            watcher.advance(version)
