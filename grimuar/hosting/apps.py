from typing import Any

from django.apps import AppConfig
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from grimuar.settings.environment import LOCK_WAIT_SECONDS


class HostingConfig(AppConfig):
    name = "grimuar.hosting"

    def ready(self) -> None:
        connection_created.connect(_limit_lock_wait)


def _limit_lock_wait(connection: BaseDatabaseWrapper, **details: Any) -> None:
    """By a statement, since PgBouncer refuses it as a startup option. A host's own option stands."""
    own_options = connection.settings_dict["OPTIONS"].get("options", "")
    if connection.vendor == "postgresql" and "lock_timeout" not in own_options:
        with connection.wrap_database_errors:
            connection.connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
