"""Filling an empty PostgreSQL database from a SQLite backup."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Model

SOURCE = "backup"


def fill_from(backup: sqlite3.Connection) -> None:
    """Copy every row with its id, so that all links keep working. It is all or nothing."""
    if get_user_model().objects.exists():
        raise CommandError("This PostgreSQL database already has accounts. Restore into an empty one.")
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    with _as_source(backup), transaction.atomic(), connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            _copy_rows(model)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        cursor.execute("ANALYZE")


@contextmanager
def _as_source(backup: sqlite3.Connection) -> Iterator[None]:
    """Open a copy of the backup as a second database, upgraded to today's tables."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "backup.sqlite3")
        with closing(sqlite3.connect(path)) as copy:
            backup.backup(copy)
        sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": {}}
        connections.settings[SOURCE] = connections.settings[DEFAULT_DB_ALIAS] | sqlite
        with closing(connections[SOURCE]):
            call_command("migrate", database=SOURCE, verbosity=0)
            yield


def _copy_rows(model: type[Model]) -> None:
    # COPY, because saving through the models would stamp the rows with today's date.
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    rows = model._base_manager.using(SOURCE).order_by().values_list(*(field.attname for field in fields))
    statement = f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN"
    with connection.wrap_database_errors, connection.cursor() as cursor, cursor.copy(statement) as copy:
        for row in rows.iterator(chunk_size=200):
            copy.write_row(
                [field.get_db_prep_save(value, connection) for field, value in zip(fields, row, strict=True)]
            )
