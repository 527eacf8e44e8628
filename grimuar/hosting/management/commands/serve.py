from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from grimuar.hosting import database, development, network, server


class Command(BaseCommand):
    help = "Prepare the database and serve the app until Ctrl-C."
    requires_system_checks = ()
    app = "grimuar.asgi:application"

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
        where.add_argument(
            "--lan",
            dest="host",
            action="store_const",
            const=network.EVERY_INTERFACE,
            help="let in other devices on this network, and show the address for them to open",
        )
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port (default: %(default)s)")
        parser.add_argument("--workers", type=int, default=1, help="processes to run; above 1 needs PostgreSQL")
        parser.add_argument("--dev", action="store_true", help="restart when a file changes, and show debug pages")

    def handle(self, *, host: str, port: int, workers: int, dev: bool, **options: Any) -> None:
        if dev:
            development.check_private(host, workers)
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        if workers > 1 and connection.vendor == "sqlite":
            raise CommandError(
                "--workers above 1 needs PostgreSQL (set DATABASE_URL): "
                "on SQLite, a roll in one process cannot wake the pages held by another."
            )
        with database.sole_server():
            self._serve(host, port, workers, dev=dev)

    def _serve(self, host: str, port: int, workers: int, *, dev: bool) -> None:
        listening = network.listen(host, port)
        database.prepare()
        str(settings.SECRET_KEY)  # Made now, before any request can race for it.
        connection.close()
        lines = network.greeting(host, listening.getsockname()[1])
        if connection.vendor == "sqlite":
            lines.append(f"Its data is in {settings.DATA_DIR}")
        self.stdout.write("\n".join([*lines, "Press Ctrl-C to stop."]))
        self.stdout.flush()
        if dev:
            development.run(self.app, listening)
        else:
            server.run(self.app, listening, workers)
