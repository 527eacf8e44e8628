"""Getting the database ready for use, and leaving it tidy."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from tempfile import TemporaryFile

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import Error, close_old_connections, connection
from django.db.migrations.executor import MigrationExecutor

from grimuar.hosting import backups

MIGRATION_LOCK = 0x6772696D02


def make_data_dir() -> None:
    try:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=settings.DATA_DIR).close()
    except OSError as error:
        raise CommandError(
            f"Cannot write to the data folder {settings.DATA_DIR}: {error.strerror}. Set GRIMUAR_DATA to another."
        ) from error


@contextmanager
def sole_server() -> Iterator[None]:
    """On SQLite, keep other servers off the data folder: they would miss each other's sign-outs and rolls."""
    if connection.vendor != "sqlite":
        yield
        return
    # SQLite's own lock works on every system, and ends with the process, however that ends.
    with closing(sqlite3.connect(settings.DATA_DIR / "server.lock", timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise CommandError(
                f"Another server is using the data in {settings.DATA_DIR}. Stop it, or set GRIMUAR_DATA to another."
            ) from error
        yield


def explain(error: Exception) -> str:
    reason = str(error).strip().partition("\n")[0]
    return f"Cannot use the {connection.display_name} database {connection.settings_dict['NAME']}: {reason}"


def prepare() -> None:
    from campaign.live import waiting  # This module loads before the models can.

    _migrate()
    waiting.record_missing()


def _migrate() -> None:
    """Bring the tables up to date. SQLite is backed up first; on PostgreSQL, servers starting together take turns."""
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if connection.vendor == "sqlite":
        if executor.loader.applied_migrations:
            sys.stderr.write(f"Backed up to {backups.keep('before-upgrade')} before upgrading the database.\n")
        call_command("migrate", verbosity=0)
        return
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", verbosity=0)
        cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def answers() -> bool:
    close_old_connections()
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return False
    return True


def settle() -> None:
    """Fold SQLite's journal into its main file, which is all that some people will copy."""
    if connection.vendor == "sqlite":
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("PRAGMA busy_timeout=200")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
