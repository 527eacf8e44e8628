"""Searching a long log, and a short one beside it."""

import gzip
from functools import partial
from urllib.parse import urlencode

from benchmarks.history import long_table
from benchmarks.measure import bare_view, medians, ms, report, seconds, serving
from benchmarks.table import Table


def run(options):
    with serving() as server, bare_view(server) as bare:
        long = long_table(server, options.searched)
        neighbour = Table(server, "Соседи")
        for what, table, words, is_found, target in [
            (f"Search with no hit in {options.searched:,} events", long, "василиск", False, 20),
            ("The same with a common word beside it", long, "ловкость василиск", False, 20),
            ("Search for a word that most of them have", long, "ловкость", True, None),
            ("The same in another campaign, which lacks it", neighbour, "проверка", False, 20),
        ]:
            search = partial(table.players[0].get, f"{table.page}log?{urlencode({'search': words})}")
            page = search()
            assert (page.startswith(b"\x1f\x8b") and b"data-number" in gzip.decompress(page)) == is_found
            floor, taken = medians(bare, partial(seconds, search), samples=options.samples)
            report(what, taken / floor, "F", target=target, detail=f"{ms(taken)}, F = {ms(floor)}")
