"""Clearing away expired sessions, which Django leaves to the host."""

import threading
import time

from django.contrib.sessions.backends.db import SessionStore

from campaign import background

DAY = 24 * 3600


def clear_daily() -> None:
    threading.Thread(target=_clear_forever, name="sessions", daemon=True).start()


def _clear_forever() -> None:
    while True:
        background.run(SessionStore.clear_expired)
        time.sleep(DAY)
