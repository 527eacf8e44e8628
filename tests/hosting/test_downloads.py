import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from a2wsgi import WSGIMiddleware
from django.urls import reverse

from campaign.views.uploads import is_download
from grimuar.hosting import downloads, shares
from tests.hosting.game import Game

THREADS = downloads.RUNNING + 1
PARTS = 100
WHOLE = b"part" * PARTS
EXPORT = "/campaigns/1/export"


class Site:
    """Gives a long answer at any address, and counts the parts that it has made."""

    def __init__(self):
        self.made = 0

    def __call__(self, environ, start_response):
        start_response("200 OK", [])
        for _ in range(PARTS):
            self.made += 1
            yield b"part"

    def run(self, scenario):
        """In a thread of its own, since the browser tests leave a loop running in this one."""
        with ThreadPoolExecutor(1) as thread:
            app = downloads.FewDownloads(WSGIMiddleware(downloads.stopping_abandoned(self), workers=THREADS))
            return thread.submit(asyncio.run, asyncio.wait_for(scenario(app), 30)).result()


class Reader:
    """Takes nothing until `reading` is set, and hangs up when `leaving` is."""

    def __init__(self, name):
        self.name = name
        self.waiting, self.reading, self.leaving = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def get(self, app, path=EXPORT):
        taken = []

        async def receive():
            await self.leaving.wait()
            self.reading.set()
            return {"type": "http.disconnect"}

        async def send(message):
            self.waiting.set()
            await self.reading.wait()
            taken.append(message.get("body", b""))

        scope = {"type": "http", "http_version": "1.1", "method": "GET", "query_string": b"", "headers": []}
        await app(scope | {"path": path, "reader": self.name}, receive, send)
        return b"".join(taken)


def quick(name):
    reader = Reader(name)
    reader.reading.set()
    return reader


@pytest.fixture
def site(monkeypatch):
    async def user_of(scope):
        return scope["reader"]

    monkeypatch.setattr(shares, "user_of", user_of)
    return Site()


def test_every_file_is_declared_a_download():
    assert all(is_download(reverse(name, args=[1])) for name in ("export", "log_table", "api:export"))
    assert not is_download(reverse("campaign", args=[1]))


def test_slow_downloads_leave_threads_for_play_and_all_arrive_whole(site):
    async def scenario(app):
        readers = [Reader(number) for number in range(3 * THREADS)]
        slow = asyncio.gather(*(reader.get(app) for reader in readers))
        await readers[downloads.RUNNING - 1].waiting.wait()
        page = await quick("player").get(app, "/")
        for reader in readers:
            reader.reading.set()
        return {page, *await slow}

    assert site.run(scenario) == {WHOLE}


def test_others_download_while_one_user_is_slow_and_that_users_line_has_an_end(site):
    async def scenario(app):
        greedy = Reader("greedy")
        slow = asyncio.gather(*(greedy.get(app) for _ in range(shares.IN_LINE_EACH)))
        await greedy.waiting.wait()
        assert b"too many downloads" in await quick("greedy").get(app)
        others = await quick("other").get(app)
        greedy.reading.set()
        return {others, *await slow}

    assert site.run(scenario) == {WHOLE}


def test_cancelled_downloads_stop_or_never_start(site):
    async def scenario(app):
        reader = Reader("fickle")
        cancelled = asyncio.gather(*(reader.get(app) for _ in range(3)))
        await reader.waiting.wait()
        reader.leaving.set()
        await cancelled

    site.run(scenario)
    assert site.made < PARTS / 4


def test_a_reader_who_has_stalled_is_given_up_on(site, monkeypatch):
    monkeypatch.setattr(downloads, "PATIENCE_SECONDS", 0.01)
    assert site.run(Reader("stalled").get) == b""
    assert site.made < PARTS / 4


def test_a_real_server_gives_a_whole_file_to_a_session_and_to_a_token(server):
    game = Game(server)
    assert game.gm.api(f"{game.route}/export").json.keys() == game.gm.get(f"/{game.route}/export").json.keys()
