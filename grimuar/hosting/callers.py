"""Whose request this is, known before it is given a thread. It decides whose share is spent, never what is allowed."""

import time

from django.conf import settings
from django.http import parse_cookie

from campaign.live.asgi import Scope
from grimuar.api.endpoint import bearer_token
from grimuar.hosting import shares
from grimuar.hosting.replies import header

# So long may a revoked token or an ended session go on spending its user's share.
REMEMBERED_SECONDS = 60


class Callers:
    """All of a user's sessions and tokens are one caller. So are all the strangers at one address."""

    def __init__(self) -> None:
        self._users: dict[tuple[bool, str], int] = {}
        self._forget_at = 0.0

    async def of(self, scope: Scope) -> str:
        if (now := time.monotonic()) > self._forget_at:
            self._users, self._forget_at = {}, now + REMEMBERED_SECONDS
        is_token = scope["path"].startswith("/api/")
        if secret := _token(scope) if is_token else _session_key(scope):
            user_id = self._users.get((is_token, secret)) or await shares.user_of(scope)
            if user_id:
                self._users[is_token, secret] = user_id
                return f"user {user_id}"
        address, _port = scope.get("client") or ("", 0)
        return f"address {address}"


def _token(scope: Scope) -> str:
    return bearer_token(header(scope, b"authorization").decode("latin-1"))


def _session_key(scope: Scope) -> str:
    cookies = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
    return parse_cookie(cookies.decode("latin-1")).get(settings.SESSION_COOKIE_NAME, "")
