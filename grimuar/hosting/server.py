"""Running uvicorn."""

import os
import signal
import socket
import sys
from contextlib import suppress
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from campaign.log import index
from grimuar.hosting import database, sessions


def run(app: str, listening: socket.socket, workers: int) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    _allow_many_sockets()
    index.catch_up_soon()
    sessions.clear_daily()
    config = configure(app, workers=workers)
    if workers > 1:
        Multiprocess(config, sockets=[listening]).run()
        return
    server = uvicorn.Server(config)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)  # Otherwise uvicorn raises the signal again when it has finished.
    server.run(sockets=[listening])
    database.settle()
    # Python would wait for any request still in a thread. It was never answered, and the database rolls it back.
    os._exit(0)


def configure(app: str, **options: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=1,
        timeout_worker_healthcheck=30,
        ws="websockets-sansio",
        ws_max_size=1024,  # Pages send nothing.
        ws_per_message_deflate=False,  # Compressors would be most of an idle socket's memory.
        **options,
    )


def _allow_many_sockets() -> None:
    """Each open page is an open file, and systems often start a program with room for only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10240 if hard < 0 else min(hard, 65536)), hard))
