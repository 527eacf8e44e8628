from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import connection

from grimuar.hosting import backups, database, move


class Command(BaseCommand):
    help = "Bring back a backup: in place of a stopped SQLite instance, or into an empty PostgreSQL database."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `grimuar backup` wrote")

    def handle(self, *, file: Path, **options: Any) -> None:
        with backups.opened(file) as backup:
            if connection.vendor == "postgresql":
                database.prepare()
                move.fill_from(backup)
            elif kept := backups.restore(backup):
                self.stdout.write(f"The database that was here is now {kept}")
        self.stdout.write(f"Restored {file}")
