"""Sharing out what is scarce, so that no one user has it all. Those who are signed out count as one user."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from io import BytesIO
from weakref import WeakValueDictionary

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db import OperationalError, close_old_connections

from campaign.live.access import signed_in_user_id
from campaign.live.asgi import Scope
from grimuar.accounts.models import Token
from grimuar.api.endpoint import bearer_token
from grimuar.hosting.failures import Unwelcome

IN_LINE_EACH = 16


@sync_to_async
def user_of(scope: Scope) -> int | None:
    """The same for all of a user's sessions and tokens."""
    request = ASGIRequest(scope, BytesIO())
    try:
        if not request.path.startswith("/api/"):
            return signed_in_user_id(request)
        close_old_connections()
        owner = Token.objects.owner_of(bearer_token(request.headers.get("Authorization", "")))
    except OperationalError:  # The view will explain it.
        return None
    return owner.pk if owner else None


class Places:
    """So many for each user, and perhaps so many in all. Whoever finds none is refused."""

    def __init__(self, refusal: str, *, each: int, total: int | None = None) -> None:
        self._refusal = refusal
        self._each = each
        self._total = total
        self._taken = Counter[int | None]()

    @contextmanager
    def taken(self, user: int | None) -> Iterator[None]:
        if self._taken[user] == self._each or self._taken.total() == self._total:
            raise Unwelcome(429, self._refusal)
        self._taken += Counter([user])
        try:
            yield
        finally:
            self._taken -= Counter([user])


class Line:
    """Serves a few users at once, and one request of each. The rest wait, holding no thread."""

    def __init__(self, refusal: str, *, running: int) -> None:
        self._places = Places(refusal, each=IN_LINE_EACH)
        self._own = WeakValueDictionary[int | None, asyncio.Lock]()
        self._running = asyncio.Semaphore(running)

    @asynccontextmanager
    async def turn(self, user: int | None) -> AsyncIterator[None]:
        with self._places.taken(user):
            async with self._own.setdefault(user, asyncio.Lock()), self._running:
                yield
