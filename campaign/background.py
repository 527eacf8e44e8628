"""Database work that nobody waits for. A job must bear being cut short: its next run goes on from there."""

import logging
import threading
from collections.abc import Callable

from django.db import Error, connection, transaction

logger = logging.getLogger(__name__)


def start(job: Callable[[], object]) -> None:
    """Run it in a thread of its own, once the transaction in hand has committed."""
    transaction.on_commit(threading.Thread(target=run, args=[job], daemon=True).start)


def run(job: Callable[[], object]) -> None:
    """Outside a request, nothing else would report a database's fault or close the thread's connection."""
    try:
        job()
    except Error:
        logger.exception("The background job %s failed", job.__name__)
    finally:
        connection.close()
