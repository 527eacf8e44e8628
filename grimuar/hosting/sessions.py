"""Clearing away expired sessions, which Django leaves to the host."""

import logging
import threading
import time

from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, connection

logger = logging.getLogger(__name__)

DAY = 24 * 3600


def clear_daily() -> None:
    threading.Thread(target=_clear_forever, name="sessions", daemon=True).start()


def _clear_forever() -> None:
    while True:
        try:
            SessionStore.clear_expired()
        except Error:
            logger.exception("Expired sessions could not be cleared")
        finally:
            connection.close()
        time.sleep(DAY)
