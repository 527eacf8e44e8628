"""A real `grimuar serve` from this checkout, on a free loopback port, with data of its own."""

import atexit
import multiprocessing
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.db import connections

from tests import postgres
from tests.visitor import Visitor, make_account

ROOT = Path(__file__).parent.parent
# Each process of `Server.call` is forked from one that has imported the libraries, but has read no settings.
BACKSTAGE = multiprocessing.get_context("forkserver")
BACKSTAGE.set_forkserver_preload([__name__, "pytest"])


class Server:
    def __init__(self, folder, env):
        self.data = Path(folder, "data")
        self.command = [sys.executable, "-m", "grimuar"]
        self.port = 0
        self.process = None
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("GRIMUAR_")} | {
            "DJANGO_SETTINGS_MODULE": "grimuar.settings",
            "GRIMUAR_DATA": str(self.data),
            "GRIMUAR_ACTIONS_PER_MINUTE": "0",
            "GRIMUAR_SIGNUPS_PER_HOUR": "0",
            **env,
        }
        self._log = Path(folder, "server.log")
        self._options = ()
        self._backstage = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """What the server has printed since it last started."""
        return self._log.read_text(encoding="utf-8")

    def start(self, *options):
        """Start it and wait until it answers. A second start keeps the port and the options."""
        self._options = options or self._options
        command = [*self.command, "serve", "--port", str(self.port), *self._options]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                command, cwd=ROOT, env=self.env, stdout=log, stderr=log, start_new_session=True
            )
        wait_until(self._answers)
        return self

    def stop(self):
        """Press Ctrl-C, and return the exit status."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(timeout=15)

    def kill(self):
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def run(self, *arguments):
        """Run another `grimuar` command on the same data."""
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(command, cwd=ROOT, env=self.env, capture_output=True, text=True, timeout=120, check=False)

    def call(self, function, *arguments, **named):
        """Call a module-level function in a process whose models and factories use this server's database."""
        if self._backstage is None:
            self._backstage = ProcessPoolExecutor(1, BACKSTAGE, initializer=_set_up_django, initargs=[self.env])
        return self._backstage.submit(_call_and_disconnect, function, arguments, named).result()

    def visitor(self, name=None):
        """An HTTP client: signed out, or with the session and a token of this user, who is made if need be."""
        return Visitor(self.port, name and self.call(make_account, name))

    def twin(self, **env):
        """Another server, not started yet, on the same data."""
        return instance(**self.env | env)

    def close(self):
        self.kill()
        if self._backstage:
            self._backstage.shutdown()

    def _answers(self):
        assert self.process.poll() is None, f"The server has stopped:\n{self.output}"
        if address := re.search(r"running at http://127\.0\.0\.1:(\d+)/", self.output):
            self.port = int(address[1])
            with suppress(OSError):
                return self.visitor().get("/healthz").status == 200
        return False


@contextmanager
def instance(*, migrated=False, **env):
    """A server that has not started yet, with no data at all or with `migrated`, empty tables.

    When the tests run on PostgreSQL, it gets a fresh database there.
    """
    with ExitStack() as stack:
        if "DATABASE_URL" not in env and (url := os.environ.get("DATABASE_URL")):
            source = _template(on_postgresql=True).env["DATABASE_URL"] if migrated else url
            env["DATABASE_URL"] = stack.enter_context(postgres.fresh_database(source, copy=migrated))
        server = Server(stack.enter_context(TemporaryDirectory(prefix="grimuar-")), env)
        stack.callback(server.close)
        if migrated and not env.get("DATABASE_URL"):
            shutil.copytree(_template(on_postgresql=False).data, server.data, dirs_exist_ok=True)
        yield server


@contextmanager
def running(*options, **env):
    with instance(migrated=True, **env) as server:
        yield server.start(*options)


@cache
def _template(*, on_postgresql):
    """An instance that is migrated once and never started. Copying its database is quicker than migrating."""
    stack = ExitStack()
    atexit.register(stack.close)
    template = stack.enter_context(instance() if on_postgresql else instance(DATABASE_URL=""))
    done = template.run("migrate", "--skip-checks")
    assert done.returncode == 0, done.stderr
    return template


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {condition}."
        time.sleep(0.02)


def _set_up_django(env):
    os.environ.clear()
    os.environ.update(env)
    django.setup()


def _call_and_disconnect(function, arguments, named):
    try:
        return function(*arguments, **named)
    finally:
        connections.close_all()
