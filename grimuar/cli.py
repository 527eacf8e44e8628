"""The `grimuar` command, which is also `manage.py`."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import DatabaseError

from grimuar.hosting import database


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "grimuar.settings")
    try:
        if settings.DATABASES["default"]["ENGINE"].endswith("sqlite3"):
            database.make_data_dir()
        execute_from_command_line()
    except (CommandError, ImproperlyConfigured) as error:
        sys.exit(str(error))
    except DatabaseError as error:
        sys.exit(database.explain(error))
