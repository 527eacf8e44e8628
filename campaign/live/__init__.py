"""Live updates. A socket carries only the campaign's version; the page fetches the rest through ordinary views.

Call these inside the write transaction: nothing is sent unless it commits.
"""

from django.db import connection, transaction

from campaign.live import watchers

CHANNEL = "grimuar_live"


def announce(campaign_id: int, version: int) -> None:
    """Tell the campaign's open pages that it has changed."""
    _publish(f"version {campaign_id} {version}")


def dismiss(campaign_id: int, user_id: int) -> None:
    """Close the sockets of someone who has left the campaign."""
    _publish(f"dismiss {campaign_id} {user_id}")


def _publish(notice: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, notice])
    else:
        transaction.on_commit(lambda: watchers.deliver(notice))
