from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from grimuar.hosting import backups


class Command(BaseCommand):
    help = "Copy a SQLite instance into one file. The server may keep running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write; an existing one is replaced")

    def handle(self, *, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This instance is on PostgreSQL. Back it up with pg_dump, which copies everything.")
        backups.save(file)
        self.stdout.write(f"Backed up to {file}")
