"""Getting the database ready for use."""

from tempfile import TemporaryFile

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection


def make_data_dir() -> None:
    try:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=settings.DATA_DIR).close()
    except OSError as error:
        raise CommandError(
            f"Cannot write to the data folder {settings.DATA_DIR}: {error.strerror}. Set GRIMUAR_DATA to another."
        ) from error


def explain(error: Exception) -> str:
    reason = str(error).strip().partition("\n")[0]
    return f"Cannot use the {connection.display_name} database {connection.settings_dict['NAME']}: {reason}"


def prepare() -> None:
    """Bring the tables up to date."""
    call_command("migrate", verbosity=0)
