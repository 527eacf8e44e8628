"""The WebSocket at /ws/campaigns/<id>. While idle it holds no thread and no database connection."""

import asyncio
import re
from contextlib import suppress
from io import BytesIO

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db import OperationalError

from campaign.live import access
from campaign.live.asgi import Receive, Scope, Send
from campaign.live.watchers import Watcher, held_by, watching

PATH = re.compile(r"/ws/campaigns/([0-9]{1,18})")
DISMISSED = 4403
TOO_TALKATIVE = 1008
# A user's further pages poll instead.
SOCKETS_EACH = 64
# Pages send nothing, but another client may send a word to keep its socket open.
MESSAGES = 100


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    # Without a database nobody can be let in; the page tries again later.
    with suppress(OperationalError):
        if await _admit(scope, receive, send):
            return
    await send({"type": "websocket.close"})


async def _admit(scope: Scope, receive: Receive, send: Send) -> bool:
    """Hold the socket open until it ends, or say at once that it may not open."""
    route = PATH.fullmatch(scope["path"])
    request = ASGIRequest({**scope, "method": "GET"}, BytesIO())
    if not route or not access.from_our_page(request):
        return False
    user_id = await sync_to_async(access.signed_in_user_id)(request)
    if user_id is None or held_by(user_id) >= SOCKETS_EACH:
        return False
    # Watch first and read afterwards, so that no change or removal falls in between.
    with watching(int(route[1]), user_id) as watcher:
        await sync_to_async(access.catch_up)([watcher])
        if watcher.dismissed:
            return False
        await send({"type": "websocket.accept"})
        telling = asyncio.create_task(_tell(watcher, send))
        try:
            await _ignore(receive, send)
        finally:
            telling.cancel()
    return True


async def _ignore(receive: Receive, send: Send) -> None:
    for _ in range(MESSAGES):
        if (await receive())["type"] == "websocket.disconnect":
            return
    with suppress(OSError, RuntimeError):  # It is closed already.
        await send({"type": "websocket.close", "code": TOO_TALKATIVE})


async def _tell(watcher: Watcher, send: Send) -> None:
    with suppress(OSError):  # The page has gone.
        while await watcher.news.wait() and not watcher.dismissed:
            watcher.news.clear()
            await send({"type": "websocket.send", "text": str(watcher.version)})
        await send({"type": "websocket.close", "code": DISMISSED})
