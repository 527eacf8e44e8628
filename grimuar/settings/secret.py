"""The secret key: made once and kept with the data, in a file beside SQLite or in a table of PostgreSQL."""

import secrets
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections

KEY_LOCK = 0x6772696D01


def stored_key() -> str:
    fresh = secrets.token_urlsafe(50)
    if connections[DEFAULT_DB_ALIAS].vendor == "sqlite":
        return _keep_in_file(settings.DATA_DIR / "secret_key", fresh)
    return _keep_in_database(fresh)


def _keep_in_file(path: Path, fresh: str) -> str:
    if not path.exists() or not path.stat().st_size:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
            draft.write(fresh)
        Path(draft.name).replace(path)
    return path.read_text().strip()


def _keep_in_database(fresh: str) -> str:
    # The key is needed before any migration has run, and must outlive the caller's transaction.
    connection = connections.create_connection(DEFAULT_DB_ALIAS)
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [KEY_LOCK])
            cursor.execute("CREATE TABLE IF NOT EXISTS grimuar_secret (key text NOT NULL)")
            cursor.execute("INSERT INTO grimuar_secret SELECT %s WHERE NOT EXISTS (TABLE grimuar_secret)", [fresh])
            cursor.execute("SELECT key FROM grimuar_secret")
            return str(cursor.fetchone()[0])
    finally:
        connection.close()
