"""A download holds a thread for as long as its reader takes, so only a few run at once, and none waits for ever."""

import asyncio

from campaign.live.asgi import App, Message, Receive, Scope, Send

PATHS = ("/export", "/log.csv")
RUNNING = 3
PATIENCE_SECONDS = 60


class FewDownloads:
    def __init__(self, app: App) -> None:
        self._app = app
        self._running = asyncio.Semaphore(RUNNING)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope["path"].endswith(PATHS):
            return await self._app(scope, receive, send)
        async with self._running:
            return await self._app(scope, receive, _impatient(send))


def _impatient(send: Send) -> Send:
    """Once the reader has stalled, the rest is dropped: the thread runs to its end, and the answer stays unfinished."""
    has_stalled = False

    async def send_or_drop(message: Message) -> None:
        nonlocal has_stalled
        if has_stalled:
            return
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await send(message)
        except TimeoutError:
            has_stalled = True

    return send_or_drop
