"""One caller's share of the server, on every route: a few threads, and a part of its time.

Whoever is past it waits here, where waiting holds no thread. Refusing is for those who go on regardless.
"""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.utils.translation import gettext_noop as _

from campaign.live.asgi import App, Message, Receive, Scope, Send
from grimuar.hosting.callers import Callers
from grimuar.hosting.failures import Unwelcome, refuse

# Threads for one caller's reads, and as many again for their writes.
AT_ONCE = 2
# Threads for everybody's writes, so that a locked database leaves some for reading.
WRITERS = 6
# One caller's requests, those that wait included. A page may ask for all its portraits together.
PENDING = 200
# Python's switch interval. After each query, a request waits this long for a busy thread to give up the interpreter.
SWITCH_SECONDS = 0.0005

# After a slow request its caller rests for `REST_FACTOR` times its length, but only if others are using the server.
SLOW_SECONDS = 0.025
REST_FACTOR = 4
COMPANY_SECONDS = 10
# No request counts for longer than this. That much rest is forgiven, so that one import or portrait causes no wait.
LONGEST_SECONDS = 2
FORGIVEN_SECONDS = LONGEST_SECONDS * REST_FACTOR
# Play comes in bursts, such as a GM's rounds one after another. Brief requests earn no rest until they add up.
BRIEF_SECONDS = 0.15
BURST_SECONDS_A_MINUTE = 5
# After a slow write that was refused, nothing is forgiven: the caller's next write waits, for this long at most.
LONGEST_PAUSE_SECONDS = 2

MINUTE = 60
SECONDS_A_MINUTE = 30
REFUSAL_PAUSE_SECONDS = 0.1
METER = "grimuar.meter"

TOO_MANY = _("Too many requests at once: the limit is %(limit)s. Wait a little.")
TOO_WRONG = _("Too many refused requests: the limit for one minute is %(limit)s. Wait a little.")
TOO_HEAVY = _("Too many heavy requests: the limit for one minute is %(limit)s s of the server's time. Wait a little.")


@dataclass
class Meter:
    """The processor time that a request has used in its thread."""

    seconds: float = 0
    _charged: float = 0

    def take(self) -> float:
        before, self._charged = self._charged, self.seconds
        return self._charged - before


def metered(app: WSGIApplication) -> WSGIApplication:
    """Fills in a request's `Meter` as its answer starts, and again as it ends."""

    def with_meter(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        meter, began = environ["asgi.scope"][METER], time.thread_time()

        def start(*arguments: Any) -> Callable[[bytes], object]:
            meter.seconds = time.thread_time() - began
            return start_response(*arguments)

        try:
            response = app(environ, start)
            try:
                for chunk in response:  # noqa: UP028 - `yield from` would close the response a second time
                    yield chunk
            finally:
                response.close()  # type: ignore[attr-defined]  # Django's responses all have it
        finally:
            meter.seconds = time.thread_time() - began

    return with_meter


class LastMinute:
    """The sum of the amounts that were added within the last minute."""

    def __init__(self) -> None:
        self._amounts: deque[tuple[float, float]] = deque()
        self._total = 0.0

    def add(self, now: float, amount: float) -> None:
        self._total = self.total(now) + amount
        self._amounts.append((now, amount))

    def total(self, now: float) -> float:
        while self._amounts and self._amounts[0][0] <= now - MINUTE:
            self._total -= self._amounts.popleft()[1]
        return self._total


class Share:
    def __init__(self) -> None:
        self.reads, self.writes = asyncio.Semaphore(AT_ONCE), asyncio.Semaphore(AT_ONCE)
        self.pending = 0
        self.seen_at = self.rested_at = self.may_write_at = 0.0
        self.seconds, self.refusals = LastMinute(), LastMinute()

    def spend(self, now: float, seconds: float) -> None:
        seconds = min(seconds, LONGEST_SECONDS)
        self.seconds.add(now, seconds)
        is_in_a_burst = seconds <= BRIEF_SECONDS and self.seconds.total(now) <= BURST_SECONDS_A_MINUTE
        if seconds > SLOW_SECONDS and not is_in_a_burst:
            # A caller who is alone never rests, so the debt needs a ceiling.
            owed = min(max(self.rested_at - now, 0) + seconds * REST_FACTOR, MINUTE / 2)
            self.rested_at = now + owed

    def note_refusal(self, now: float, seconds: float) -> None:
        self.refusals.add(now, 1)
        if seconds > SLOW_SECONDS:
            self.may_write_at = min(max(self.may_write_at, now) + seconds * REST_FACTOR, now + LONGEST_PAUSE_SECONDS)

    def rest_owed(self, now: float, *, is_write: bool) -> float:
        return max(self.rested_at - FORGIVEN_SECONDS, self.may_write_at if is_write else 0) - now

    def limit_reached(self, now: float, *, is_write: bool) -> Unwelcome | None:
        """A host who allows more actions allows more time as well."""
        actions = settings.ACTIONS_PER_MINUTE
        seconds = max(SECONDS_A_MINUTE, actions // 10)
        if actions and self.seconds.total(now) >= seconds:
            return Unwelcome(429, TOO_HEAVY, limit=seconds)
        if actions and is_write and self.refusals.total(now) >= actions:
            return Unwelcome(429, TOO_WRONG, limit=actions)
        return None


class Paced:
    def __init__(
        self,
        app: App,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._app, self._clock, self._sleep = app, clock, sleep
        self._callers = Callers()
        self._shares: defaultdict[str, Share] = defaultdict(Share)
        self._writers = asyncio.Semaphore(WRITERS)
        self._sweep_at = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        caller = await self._callers.of(scope)
        self._forget_the_idle()
        share = self._shares[caller]
        if settings.ACTIONS_PER_MINUTE and share.pending >= PENDING:
            return await refuse(scope, send, Unwelcome(429, TOO_MANY, limit=PENDING))
        share.pending += 1
        share.seen_at = self._clock()
        try:
            return await self._serve(share, scope, receive, send)
        finally:
            share.pending -= 1
            share.seen_at = self._clock()

    async def _serve(self, share: Share, scope: Scope, receive: Receive, send: Send) -> None:
        is_write, meter = scope["method"] not in ("GET", "HEAD"), Meter()
        async with AsyncExitStack() as places:

            async def send_and_make_way(message: Message) -> None:
                """A slow reader keeps nobody's place."""
                if message["type"] == "http.response.start":
                    share.spend(self._clock(), meter.take())
                    if is_write and _is_refusal(message["status"]):
                        share.note_refusal(self._clock(), meter.seconds)
                    await places.aclose()
                await send(message)

            await places.enter_async_context(share.writes if is_write else share.reads)
            if reached := share.limit_reached(self._clock(), is_write=is_write):
                await self._sleep(REFUSAL_PAUSE_SECONDS)  # Or a loop that ignores it would keep the server busy.
                return await refuse(scope, send, reached)
            await self._rest(share, is_write=is_write)
            if is_write:
                await places.enter_async_context(self._writers)
            try:
                return await self._app(scope | {METER: meter}, receive, send_and_make_way)
            finally:
                share.spend(self._clock(), meter.take())

    async def _rest(self, share: Share, *, is_write: bool) -> None:
        while (owed := share.rest_owed(self._clock(), is_write=is_write)) > 0 and self._has_company(share):
            await self._sleep(owed)

    def _has_company(self, share: Share) -> bool:
        lately = self._clock() - COMPANY_SECONDS
        return any(other is not share and other.seen_at > lately for other in self._shares.values())

    def _forget_the_idle(self) -> None:
        if (now := self._clock()) > self._sweep_at:
            self._sweep_at = now + MINUTE
            for caller, share in list(self._shares.items()):
                if not share.pending and share.seen_at < now - MINUTE:
                    del self._shares[caller]


def _is_refusal(status: int) -> bool:
    """Being told to wait does not make the wait longer."""
    return HTTPStatus.BAD_REQUEST <= status < HTTPStatus.TOO_MANY_REQUESTS
