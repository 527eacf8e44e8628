"""A throwaway PostgreSQL cluster. `python -m tests.postgres COMMAND...` runs a command with DATABASE_URL set to one."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psycopg


def find_programs():
    """Debian keeps the server's programs off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    return Path(initdb).resolve().parent if initdb else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        self._folder = Path(folder)
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._port, password = free_port(), secrets.token_hex(12)
        self.url = f"postgresql://grimuar:{password}@127.0.0.1:{self._port}/postgres"
        (self._folder / "password").write_text(password)
        if self._user:
            shutil.chown(self._folder, self._user)
            shutil.chown(self._folder / "password", self._user)
        access = ["--username=grimuar", "--pwfile=password", "--auth=scram-sha-256"]
        self._run("initdb", *access, "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self):
        if (self._folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *arguments):
        command = [find_programs() / program, "-D", "data", *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr


@contextmanager
def cluster():
    assert find_programs(), "PostgreSQL is not installed."
    with TemporaryDirectory(prefix="grimuar-postgres-") as folder:
        made = Cluster(folder)
        try:
            made.start()
            yield made
        finally:
            made.stop()


@contextmanager
def fresh_database(url, *, copy=False):
    """The URL of a new database beside the one at `url`: empty, or a copy of it."""
    name = f"grimuar_test_{secrets.token_hex(6)}"
    with psycopg.connect(url, autocommit=True) as connection:
        template = connection.info.dbname if copy else "DEFAULT"
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield urlsplit(url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


if __name__ == "__main__":
    with cluster() as running:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": running.url})
    sys.exit(status)
