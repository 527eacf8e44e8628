"""A backup is one SQLite file, which holds everything but the secret key."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def save(target: Path) -> None:
    """Copy the database as of one moment, while play goes on. The file appears only once it is whole."""
    if not live_file().is_file():
        raise CommandError(f"There is nothing to back up in {settings.DATA_DIR}. Is GRIMUAR_DATA right?")
    if target.resolve().parent == live_file().resolve().parent and target.name.startswith(live_file().name):
        raise CommandError(f"{target} belongs to the live database. Name another file.")
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(live_file(), timeout=20)) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            draft.replace(target)
    except OSError as error:
        raise CommandError(f"Cannot write {target}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise CommandError(f"Cannot back up to {target}: {error}.") from error


def keep(occasion: str) -> Path:
    """Save a backup in the data folder, before a step that cannot be taken back."""
    target = _spare_path(occasion)
    save(target)
    return target


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """The backup, once it is known to be whole and ours."""
    if not path.is_file():
        raise CommandError(f"There is no file {path}.")
    with ExitStack() as stack:
        try:
            backup = stack.enter_context(closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)))
            (verdict,) = backup.execute("PRAGMA integrity_check(1)").fetchone()
            applied = set(backup.execute("SELECT app, name FROM django_migrations"))
        except sqlite3.Error as error:
            raise CommandError(f"{path} is not a Grimuar backup, or is damaged: {error}.") from error
        if verdict != "ok":
            raise CommandError(f"{path} is damaged: {verdict.splitlines()[-1]}.")
        if ("campaign", "0001_initial") not in applied:
            raise CommandError(f"{path} is not a Grimuar backup.")
        if applied - set(MigrationLoader(None).disk_migrations):
            raise CommandError(f"{path} was made by a newer Grimuar. Upgrade, then restore it.")
        yield backup


def restore(backup: sqlite3.Connection) -> Path | None:
    """Put the backup in the database's place, and say where the old database went."""
    live, kept = live_file(), None
    connection.close()
    if live.exists():
        _refuse_if_open(live)
    try:
        with TemporaryDirectory(dir=live.parent) as folder:
            draft = Path(folder, "draft")
            with closing(sqlite3.connect(draft)) as copy:
                backup.backup(copy)
            # Moved, not copied: a database is often restored because it can no longer be read.
            for suffix in ("", "-wal", "-shm"):
                if (part := Path(f"{live}{suffix}")).exists():
                    kept = kept or _spare_path("before-restore")
                    part.replace(f"{kept}{suffix}")
            draft.replace(live)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot restore into {live.parent}: {error}.") from error
    return kept


def _refuse_if_open(live: Path) -> None:
    with closing(sqlite3.connect(live, timeout=0)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.Error as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise CommandError("The database is in use. Stop the server, then restore.") from error


def _spare_path(occasion: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{timezone.now():%Y%m%d-%H%M%S-%f}-{occasion}.sqlite3"
