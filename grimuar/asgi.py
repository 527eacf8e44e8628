"""What the server runs.

Pages go to Django's WSGI handler in a pool of threads, which is faster than its ASGI handler and keeps its database
connections. What needs no thread is answered here: sockets, the health check and the wait for a request's body.
"""

import sys
from asyncio import CancelledError
from contextlib import suppress
from typing import cast

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi_typing import WSGIApp
from asgiref.sync import sync_to_async
from django.urls import reverse

from grimuar import wsgi  # Sets Django up, so it comes first.

# isort: split
from campaign.lifecycle import discarding
from campaign.live import listener, sockets
from campaign.live.asgi import App, Receive, Scope, Send
from grimuar.hosting import database
from grimuar.hosting.bodies import WholeBodies, reading_spooled
from grimuar.hosting.downloads import FewDownloads, stopping_abandoned
from grimuar.hosting.pacing import SWITCH_SECONDS, Paced, metered
from grimuar.hosting.replies import reply
from grimuar.notices import sender
from grimuar.notices.telegram import poller

# More than the writers and the downloads can take together.
THREADS = 12

threaded = WSGIMiddleware(
    cast(WSGIApp, metered(stopping_abandoned(reading_spooled(wsgi.application)))), workers=THREADS
)
pages = WholeBodies(FewDownloads(Paced(cast(App, threaded))))


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif scope["type"] == "websocket":
        await sockets.serve(scope, receive, send)
    elif scope["path"] == "/healthz":
        await _health(send)
    else:
        with suppress(CancelledError):  # Ctrl-C has cut it short, which deserves no traceback.
            await pages(scope, receive, send)


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    sys.setswitchinterval(SWITCH_SECONDS)
    reverse("home")  # Imports every view now, so that the first visitor does not wait for it.
    await sync_to_async(database.answers)()  # Opens the one connection that all sockets share.
    listener.start()
    sender.start()
    poller.start()
    await sync_to_async(discarding.sweep_soon)()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


async def _health(send: Send) -> None:
    status, body = (200, b"ok\n") if await sync_to_async(database.answers)() else (503, b"no database\n")
    await reply(send, status, body, {"content-type": "text/plain", "cache-control": "no-store"})
