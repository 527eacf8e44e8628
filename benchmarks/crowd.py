"""Many tables at once. At each, a GM and four players hold the campaign page open, and one of them rolls."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import quantiles

from benchmarks.measure import bare_view, medians, ms, report, serving
from benchmarks.table import Tab, Table

PLAYERS = 4
PAUSE_SECONDS = 5


def run(options):
    with serving() as server:
        if os.environ.get("DATABASE_URL"):
            _measure("PostgreSQL", server, [1, 2], options)
        else:
            _measure("SQLite", server, [1], options)


def _measure(database, server, worker_counts, options):
    print(f"Seating {options.tables} tables…", flush=True)
    tables = [Table(server, f"Стол {number}", PLAYERS) for number in range(options.tables)]
    with bare_view(server) as bare:
        [f] = medians(bare, samples=options.samples)
    for workers in worker_counts:
        server.stop()
        server.start("--workers", str(workers))
        time.sleep(3)  # The first worker answers before the others have started.
        what = f"{options.tables} tables, {database}, {workers} worker{'s' * (workers > 1)}"
        with ExitStack() as pages:
            seated = [(table, [table.watch(tab, pages) for tab in _readers(table)]) for table in tables]
            _play(seated, 1, pause=0)
            paced = max(options.seconds, 2 * PAUSE_SECONDS)  # Long enough for every table to roll twice.
            cuts = quantiles(_play(seated, paced, PAUSE_SECONDS), n=20, method="inclusive")
            detail = f"{ms(cuts[9])}, 95% within {ms(cuts[18])}, F = {ms(f)}"
            report(f"{what}: a roll reaches all", cuts[9] / f, "F", detail=detail)
            start = time.perf_counter()
            rate = len(_play(seated, options.seconds, pause=0)) / (time.perf_counter() - start)
            report(f"{what}: rolls with no pause", rate, "/s", detail=f"one each {1 / rate / f:.1f} F")


def _readers(table):
    """The roller's page reads over a second connection, since the first is still waiting for its answer."""
    roller, *others = table.players
    return [table.gm, Tab(roller.visitor), *others]


def _play(seated, duration, pause):
    """Each table rolls once every `pause` seconds, out of step with the others. Returns how long each roll took."""
    start = time.perf_counter()

    def play(place):
        table, readers = seated[place]
        due, times = start + pause * place / len(seated), []
        while max(due, time.perf_counter()) < start + duration:
            time.sleep(max(0, due - time.perf_counter()))
            times.append(table.share_roll(readers))
            due += pause
        return times

    with ThreadPoolExecutor(len(seated)) as threads:
        return [took for times in threads.map(play, range(len(seated))) for took in times]
