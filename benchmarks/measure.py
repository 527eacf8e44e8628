"""Timing against F, and printing the figures."""

import time
from contextlib import contextmanager
from functools import partial
from statistics import median

from benchmarks.table import Tab
from tests.server import running

BLOCK = 10


def serving(**env):
    # The limit on actions stays on, since counting them is part of each one's cost.
    return running(GRIMUAR_ACTIONS_PER_MINUTE="1000000", **env)


@contextmanager
def bare_view(server, client=Tab):
    """A function that times one request to the bare site, which runs beside this server on the same database."""
    with server.twin(DJANGO_SETTINGS_MODULE="benchmarks.bare.settings") as bare:
        yield partial(seconds, client(bare.start().visitor("Прохожий")).get, "/")


def seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def medians(*trials, samples):
    """Trials take turns in blocks, so that a change in the machine's speed touches all alike."""
    times = [[] for _ in trials]
    for trial in trials:
        for _ in range(BLOCK):
            trial()
    while len(times[0]) < samples:
        for trial, own in zip(trials, times, strict=True):
            own.extend(trial() for _ in range(BLOCK))
    return [median(own) for own in times]


def ms(duration):
    return f"{duration * 1000:.2f} ms"


def report(what, value, unit, *, target=None, detail=""):
    verdict = "" if target is None else f"≤ {target:g} {unit}: {'ok' if value <= target else 'MISS'}"
    print(f"{what:<62}{value:>8.2f} {unit:<4}{verdict:<18}{detail}".rstrip(), flush=True)
