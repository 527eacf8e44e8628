"""A roll at one table while a user at another sends the worst that is allowed, to a server with 1 GB of memory."""

import json
import multiprocessing
import resource
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from io import BytesIO
from statistics import median, quantiles

from PIL import Image

from benchmarks.measure import ms, report, seconds
from benchmarks.table import Table
from tests.server import running

MEMORY = 2**30
LOOPS = 8
# Rolls keep to the clock. One after another, most of them would fall in the quiet spells.
PAUSE_SECONDS = 0.1
NOTES = ["[" * 25_000, f"[a]: http://x/{'a' * 24_000}\n\n{'[a] ' * 6_490}"]


def run(options):
    # With no limit on actions nothing is refused for its rate, which is the harder case.
    with running(GRIMUAR_ACTIONS_PER_MINUTE="0") as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))
        table = Table(server, players=1)
        table.fill_log()
        for kind in KINDS:
            neighbour = server.visitor(f"Сосед {kind.__name__}")
            campaign = neighbour.api("campaigns", {"name": "Шум", "game": "rogues"}).json["id"]
            request = kind(neighbour, campaign)
            alone = median(_rolls(table, options.seconds / 5))
            with _looping(neighbour, request, options.seconds) as statuses:
                times = _rolls(table, options.seconds)
            slow = quantiles(times, n=20, method="inclusive")[18]
            detail = f"{ms(median(times))} against {ms(alone)}, 95% within {ms(slow)}; answers {dict(statuses)}"
            report(f"a roll beside {kind.__doc__}", median(times) / alone, "×", target=10, detail=detail)
            assert max(statuses, default=500) < 500, server.output


def _rolls(table, duration):
    """Each is timed from when it was due, so one stall counts against every roll that it holds up."""
    start, times = time.perf_counter(), []
    for place in range(round(duration / PAUSE_SECONDS)):
        late = time.perf_counter() - (start + place * PAUSE_SECONDS)
        time.sleep(max(0, -late))
        times.append(max(0, late) * bool(place) + seconds(table.check))
    return times


@contextmanager
def _looping(visitor, request, duration):
    """Send it from a process of its own, which can't slow the one that times. The statuses are there at the end."""
    statuses, fork = Counter(), multiprocessing.get_context("fork")
    results, until = fork.SimpleQueue(), time.monotonic() + duration

    def loop(_number):
        seen = []
        while time.monotonic() < until:
            seen.append(visitor.request(*request).status)
        return Counter(seen)

    def send():
        total = Counter()
        try:
            with ThreadPoolExecutor(LOOPS) as threads:
                total = sum(threads.map(loop, range(LOOPS)), total)
        finally:
            results.put(total)

    sender = fork.Process(target=send, daemon=True)
    sender.start()
    yield statuses
    statuses.update(results.get())
    sender.join()


def _api(visitor, path, body=None):
    headers = {"Authorization": f"Bearer {visitor.account.token}"}
    return "POST" if body else "GET", f"/api/v1/campaigns/{path}", body and json.dumps(body), headers


def _made(visitor, path, body):
    answer = visitor.api(f"campaigns/{path}", body)
    assert answer.status == 201, answer.text
    return answer.json


def bad_items(visitor, campaign):
    """499 good items and a bad one"""
    return _api(visitor, f"{campaign}/characters", {"name": "Шум", "items": [{"name": "Мел"}] * 499 + [{"name": ""}]})


def unknown_fields(visitor, campaign):
    """80,000 unknown fields"""
    return _api(visitor, f"{campaign}/actions/roll", {f"{number:x}": 0 for number in range(80_000)})


def long_foes(visitor, campaign):
    """50 copies of a foe with 2 MB of text"""
    foe = _made(visitor, f"{campaign}/characters", {"name": "Шум", "role": "foe"})["id"]
    for number in range(39):
        item = {"actor": foe, "name": f"Том {number}", "description": "a" * 50_000, "force": True}
        _made(visitor, f"{campaign}/actions/add_item", item)
    _made(visitor, f"{campaign}/actions/save_foe", {"actor": foe})
    [kept] = visitor.api(f"campaigns/{campaign}").json["bestiary"]
    return _api(visitor, f"{campaign}/actions/bring_foes", {"foe": kept["id"], "count": 50})


def hard_notes(visitor, campaign):
    """reads of the hardest notes"""
    for text in NOTES * 3:
        _made(visitor, f"{campaign}/actions/note", {"text": text})
    return _api(visitor, f"{campaign}/events")


def large_pictures(visitor, campaign):
    """portraits of 49 megapixels"""
    hero, picture = _made(visitor, f"{campaign}/characters", {"name": "Шум"})["id"], BytesIO()
    Image.new("RGBA", (7000, 7000)).save(picture, "PNG")
    head = b'--part\r\nContent-Disposition: form-data; name="picture"; filename="a.png"\r\n\r\n'
    body = head + picture.getvalue() + b"\r\n--part--\r\n"
    headers = {"Content-Type": "multipart/form-data; boundary=part"}
    return "POST", f"/campaigns/{campaign}/characters/{hero}/portrait", body, headers


def quick_rolls(visitor, campaign):
    """rolls with no pause"""
    return _api(visitor, f"{campaign}/actions/roll", {"formula": "100d100"})


KINDS = [bad_items, unknown_fields, long_foes, hard_notes, large_pictures, quick_rolls]
