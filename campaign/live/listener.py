"""On PostgreSQL, one thread a process hears what every process has committed."""

import logging
import threading
import time

from django.db import Error, connection

from campaign.live import CHANNEL, access, watchers

logger = logging.getLogger(__name__)
RETRY_SECONDS = 0.5


def start() -> None:
    if connection.vendor == "postgresql":
        threading.Thread(target=_listen_forever, name="listener", daemon=True).start()


def _listen_forever() -> None:
    while True:
        try:
            with connection.wrap_database_errors:
                _listen()
        except Error as error:
            if connection.connection is not None:  # Say it once, not at each failed attempt to reconnect.
                logger.warning("Live updates wait for the database: %s", str(error).partition("\n")[0])
            connection.close()
            time.sleep(RETRY_SECONDS)


def _listen() -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"LISTEN {CHANNEL}")
    # Notices sent while nobody listened are gone.
    access.catch_up(watchers.everyone())
    for notice in connection.connection.notifies():
        watchers.deliver(notice.payload)
