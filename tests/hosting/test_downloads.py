import asyncio
from concurrent.futures import ThreadPoolExecutor

from a2wsgi import WSGIMiddleware
from django.urls import reverse

from grimuar.hosting import downloads

THREADS = downloads.RUNNING + 1
PARTS = 100


def long_answer(environ, start_response):
    start_response("200 OK", [])
    return [b"part"] * PARTS


def run(scenario):
    """In a thread of its own, since the browser tests leave a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        app = downloads.FewDownloads(WSGIMiddleware(long_answer, workers=THREADS))
        return thread.submit(asyncio.run, asyncio.wait_for(scenario(app), 30)).result()


async def get(app, path, reading):
    """What a reader gets who takes nothing until `reading` is set."""
    taken = []

    async def send(message):
        await reading.wait()
        taken.append(message.get("body", b""))

    await app({"type": "http", "http_version": "1.1", "method": "GET", "path": path, "query_string": b""}, None, send)
    return b"".join(taken)


def test_slow_downloads_leave_threads_for_play_and_all_arrive_whole():
    paths = [reverse(name, args=[1]) for name in ("export", "log_table", "api:export")] * THREADS

    async def scenario(app):
        now, later = asyncio.Event(), asyncio.Event()
        now.set()
        slow = asyncio.gather(*(get(app, path, later) for path in paths))
        await asyncio.sleep(0)
        page = await get(app, "/", now)
        later.set()
        return {page, *await slow}

    assert run(scenario) == {b"part" * PARTS}


def test_a_reader_who_has_stalled_is_given_up_on(monkeypatch):
    monkeypatch.setattr(downloads, "PATIENCE_SECONDS", 0.01)
    assert run(lambda app: get(app, reverse("export", args=[1]), asyncio.Event())) == b""
