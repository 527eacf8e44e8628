"""A download holds a thread for as long as its reader takes, so they take turns, and stop when nobody reads."""

import asyncio
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.http import HttpResponse
from django.utils.translation import gettext_noop as _

from campaign.live.asgi import App, Message, Receive, Scope, Send
from campaign.views.uploads import is_download
from grimuar.hosting import shares
from grimuar.hosting.failures import Unwelcome, refuse

RUNNING = 3
PATIENCE_SECONDS = 60
ABANDONED = "grimuar.abandoned"


class FewDownloads:
    def __init__(self, app: App) -> None:
        self._app = app
        self._line = shares.Line(_("You have too many downloads under way. Let them finish first."), running=RUNNING)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not is_download(scope["path"]):
            return await self._app(scope, receive, send)
        abandoned = threading.Event()
        watching = asyncio.create_task(_notice_leaving(receive, abandoned))
        try:
            async with self._line.turn(await shares.user_of(scope)):
                if not abandoned.is_set():
                    await self._app(scope | {ABANDONED: abandoned}, receive, _impatient(send, abandoned))
        except Unwelcome as refusal:
            await refuse(scope, send, refusal)
        finally:
            watching.cancel()


def stopping_abandoned(app: WSGIApplication) -> WSGIApplication:
    """Ends a download in its own thread. a2wsgi would make all of it, whether or not anybody reads."""

    def stoppable(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        response = app(environ, start_response)
        abandoned = environ["asgi.scope"].get(ABANDONED)
        return _until(abandoned, cast(HttpResponse, response)) if abandoned else response

    return stoppable


def _until(abandoned: threading.Event, response: HttpResponse) -> Iterator[bytes]:
    with closing(response):
        for chunk in response:
            yield chunk
            if abandoned.is_set():
                return


async def _notice_leaving(receive: Receive, abandoned: threading.Event) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    abandoned.set()


def _impatient(send: Send, abandoned: threading.Event) -> Send:
    """Once the reader has stalled, the answer stays unfinished, so that a part cannot pass for the whole."""

    async def send_or_drop(message: Message) -> None:
        if abandoned.is_set():
            return
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await send(message)
        except TimeoutError:
            abandoned.set()

    return send_or_drop
