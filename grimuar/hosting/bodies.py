"""A request reaches Django only when its whole body has arrived, so that a slow upload holds no thread."""

import asyncio
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.utils.translation import gettext_noop as _

from campaign.limits import BODY_MB, MB
from campaign.live.asgi import App, Message, Receive, Scope, Send
from campaign.views.uploads import limit_in_mb
from grimuar.hosting import shares
from grimuar.hosting.failures import Unwelcome, refuse
from grimuar.hosting.replies import header

LARGE_ARRIVING = 16
LARGE_EACH = 4
UPLOADS_RUNNING = 2
IN_MEMORY = MB // 8
PATIENCE_SECONDS = 30
SPOOLED = "grimuar.body"
CROWDED = _("Too many files are being uploaded right now. Try again in a minute.")


class WholeBodies:
    def __init__(self, app: App) -> None:
        self._app = app
        self._on_disk = shares.Places(CROWDED, each=LARGE_EACH, total=LARGE_ARRIVING)
        self._line = shares.Line(CROWDED, running=UPLOADS_RUNNING)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not header(scope, b"content-length") and not header(scope, b"transfer-encoding"):
            return await self._app(scope, receive, send)
        with SpooledTemporaryFile(IN_MEMORY) as body, ExitStack() as held:
            try:
                await self._spool(scope, receive, body, held)
                if limit_in_mb(scope["path"]) <= BODY_MB:
                    return await self._pass_on(scope, body, receive, send)
                # Even a small upload waits for its turn, since it may unpack to a large one.
                async with self._line.turn(await shares.user_of(scope)):
                    return await self._pass_on(scope, body, receive, send)
            except Unwelcome as refusal:
                return await refuse(scope, send, refusal)

    async def _spool(self, scope: Scope, receive: Receive, body: IO[bytes], held: ExitStack) -> None:
        limit = limit_in_mb(scope["path"]) * MB
        _check_size(int(header(scope, b"content-length") or 0), limit)
        while True:
            message = await _next_part(receive)
            before, after = body.tell(), body.tell() + len(message["body"])
            _check_size(after, limit)
            if before <= MB < after:
                held.enter_context(self._on_disk.taken(await shares.user_of(scope)))
            try:
                body.write(message["body"])
                body.flush()
            except OSError as error:
                raise Unwelcome(503, _("The server has no room for the file. Try again later.")) from error
            if not message.get("more_body"):
                return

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
        raise Unwelcome(413, _("That is too large. The limit is %(limit)s MB."), limit=limit // MB)


async def _next_part(receive: Receive) -> Message:
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            message = await receive()
        if message["type"] == "http.request":
            return message
    raise Unwelcome(408, _("The request did not arrive whole, so nothing has changed. Try again."))
