"""A request reaches Django only when its whole body has arrived, so that a slow upload holds no thread."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from django.utils.translation import gettext_noop as _

from campaign.limits import MB
from campaign.live.asgi import App, Message, Receive, Scope, Send
from campaign.views.uploads import limit_in_mb
from grimuar.hosting.failures import explanation
from grimuar.hosting.replies import header, reply

LARGE_ARRIVING = 16
LARGE_RUNNING = 2
PATIENCE_SECONDS = 30
SPOOLED = "grimuar.body"


class Unwelcome(Exception):
    def __init__(self, status: int, message: str) -> None:
        self.status = status
        self.message = message


class WholeBodies:
    def __init__(self, app: App) -> None:
        self._app = app
        self._large_arriving = 0
        self._large_running = asyncio.Semaphore(LARGE_RUNNING)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not header(scope, b"content-length") and not header(scope, b"transfer-encoding"):
            return await self._app(scope, receive, send)
        with SpooledTemporaryFile(MB) as body, ExitStack() as held:
            try:
                await self._spool(scope, receive, body, held)
            except Unwelcome as refusal:
                return await _refuse(scope, send, refusal)
            if body.tell() > MB:
                async with self._large_running:
                    return await self._pass_on(scope, body, receive, send)
            return await self._pass_on(scope, body, receive, send)

    async def _spool(self, scope: Scope, receive: Receive, body: IO[bytes], held: ExitStack) -> None:
        limit = limit_in_mb(scope["path"]) * MB
        _check_size(int(header(scope, b"content-length") or 0), limit)
        while True:
            message = await _next_part(receive)
            before, after = body.tell(), body.tell() + len(message["body"])
            _check_size(after, limit)
            if before <= MB < after:
                held.enter_context(self._room_on_disk())
            try:
                body.write(message["body"])
                body.flush()
            except OSError as error:
                raise Unwelcome(503, _("The server has no room for the file. Try again later.")) from error
            if not message.get("more_body"):
                return

    @contextmanager
    def _room_on_disk(self) -> Iterator[None]:
        if self._large_arriving >= LARGE_ARRIVING:
            raise Unwelcome(429, _("Too many files are being uploaded right now. Try again in a minute."))
        self._large_arriving += 1
        try:
            yield
        finally:
            self._large_arriving -= 1

    async def _pass_on(self, scope: Scope, body: IO[bytes], receive: Receive, send: Send) -> None:
        size = body.tell()
        body.seek(0)

        # Django reads a body only as far as its stated length, which a chunked request lacks.
        headers = [pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"transfer-encoding")]
        headers.append((b"content-length", b"%d" % size))
        await self._app(scope | {"headers": headers, SPOOLED: body}, receive, send)


def reading_spooled(app: WSGIApplication) -> WSGIApplication:
    """Lets Django read the spooled body in its own thread. a2wsgi would ask the event loop for each part."""

    def with_body(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.input"] = environ["asgi.scope"].get(SPOOLED, environ["wsgi.input"])
        return app(environ, start_response)

    return with_body


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Unwelcome(413, _("That is too large. The limit is %(limit)s MB."))


async def _next_part(receive: Receive) -> Message:
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            message = await receive()
        if message["type"] == "http.request":
            return message
    raise Unwelcome(408, _("The request did not arrive whole, so nothing has changed. Try again."))


async def _refuse(scope: Scope, send: Send, refusal: Unwelcome) -> None:
    request = ASGIRequest(scope, BytesIO())
    with translation.override(translation.get_language_from_request(request)):
        message = translation.gettext(refusal.message) % {"limit": limit_in_mb(scope["path"])}
        response = explanation(request, refusal.status, message)
    await reply(send, response.status_code, response.content, dict(response.items()))
