"""Fetching the bot's updates. Two pollers would end each other's calls, so the workers elect one."""

import logging
import threading
import time

from django.db import Error, InterfaceError, OperationalError, connection

from grimuar.notices.channel import Later, Undelivered
from grimuar.notices.telegram import api, bot

logger = logging.getLogger(__name__)

POLLER_LOCK = 0x6772696D17
HOLD_SECONDS = 25
ELECTION_SECONDS = 3
LONGEST_PAUSE_SECONDS = 60
# For a server that answers at once, and does not hold the call.
REST_SECONDS = 0.3
KINDS = ("message", "callback_query", "my_chat_member")


def start() -> None:
    if api.is_set_up():
        threading.Thread(target=poll_until_refused, name="telegram", daemon=True).start()


def poll_until_refused() -> None:
    offset, failures = 0, 0
    while True:
        try:
            if not _is_elected():
                time.sleep(ELECTION_SECONDS)
                continue
            offset, failures = poll(offset), 0
            time.sleep(0 if offset else REST_SECONDS)
        except api.BadToken as error:
            logger.error("%s", error)
            return
        except (Undelivered, Error) as error:
            if not failures:
                logger.warning("The Telegram bot will try again: %s", error)
            if isinstance(error, Error):
                connection.close()
            asked = error.seconds if isinstance(error, Later) else 0
            time.sleep(max(asked, min(2 ** min(failures, 10), LONGEST_PAUSE_SECONDS)))
            failures += 1


def poll(offset: int) -> int:
    """The offset that confirms these updates. With none it is 0, since after a quiet week the ids start anew."""
    updates = api.call(
        "getUpdates", seconds=HOLD_SECONDS + 10, offset=offset, timeout=HOLD_SECONDS, allowed_updates=KINDS
    )
    for update in updates:
        try:
            bot.handle(update)
        except (OperationalError, InterfaceError):
            raise  # Left unconfirmed, it comes again when the database is back.
        except Undelivered as error:
            logger.warning("The Telegram bot could not answer: %s", error)
        except Exception:  # One update must not hold up all that follow.
            logger.exception("The Telegram bot could not handle an update")
    return int(updates[-1]["update_id"]) + 1 if updates else 0


def _is_elected() -> bool:
    """The lock is this thread's until its connection ends. Asking again also shows that it has not."""
    if connection.vendor != "postgresql":
        return True
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [POLLER_LOCK])
        return bool(cursor.fetchone()[0])
