"""Import and export of a long log, against a tenth of it. It reads /proc, so it needs Linux."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryFile

from benchmarks.measure import report, seconds, serving
from benchmarks.table import Table

PATIENCE_SECONDS = 3600
ROLL_EVERY_SECONDS = 0.5


@dataclass(frozen=True)
class Figures:
    megabytes: float
    importing: float
    import_memory: float
    slowest_roll: float
    exporting: float
    export_memory: float


def run(options):
    many, few = options.exported, options.exported // 10
    short, long = _measure(few), _measure(many)
    for what, name in [("Import", "importing"), ("Export", "exporting")]:
        slow, quick = getattr(long, name), getattr(short, name)
        detail = f"{slow:.1f} s, against {quick:.1f} s"
        report(f"{what} of {many:,} events, against {few:,}", slow / quick, "×", target=12, detail=detail)
    detail = f"a file of {long.megabytes:.0f} MB"
    report(f"Import of {many:,} events: memory at its peak", long.import_memory, "MB", target=500, detail=detail)
    report(f"Export of {many:,} events: more memory at its peak", long.export_memory, "MB", target=50, detail=detail)
    report("The slowest roll at another table during that import", long.slowest_roll, "s")


def _measure(events):
    with serving() as server, TemporaryFile() as file, ThreadPoolExecutor(1) as pool:
        table = Table(server)
        gm = table.gm.visitor
        _write(file, _played(table), events)

        work, rolls = pool.submit(_import, gm, file), []
        while not work.done():
            rolls.append(seconds(table.check))
            time.sleep(ROLL_EVERY_SECONDS)
        campaign_id, importing = work.result()
        import_memory = _memory(server, "VmHWM")

        # Memory that the import has freed would hide what the export takes.
        server.restart()
        gm.get(f"/campaigns/{campaign_id}/")
        before = _memory(server, "VmRSS")
        exporting = seconds(_export, gm, campaign_id, events)
        export_memory = _memory(server, "VmHWM") - before
        return Figures(file.tell() / 1e6, importing, import_memory, max(rolls), exporting, export_memory)


def _played(table):
    """The file of a short campaign whose log ends in forty checks and as many changes of HP."""
    table.fill_log()
    for action in ("damage", "heal") * 20:
        fields = {"target": table.heroes[0], "amount": 1}
        assert table.gm.visitor.api(f"campaigns/{table.id}/actions/{action}", fields).status == 201
    return table.gm.visitor.api(f"campaigns/{table.id}/export").json


def _write(file, content, events):
    """The same with those eighty entries over and over."""
    log = content.pop("events")
    file.write(json.dumps(content).removesuffix("}").encode() + b', "events": [')
    for number, event in enumerate(islice(cycle(log[-80:]), events), 1):
        line = json.dumps(event | {"number": number, "revised": number}, ensure_ascii=False)
        file.write(f"{',' if number > 1 else ''}\n{line}".encode())
    file.write(b"]}")


def _import(gm, file):
    file.seek(0)
    start = time.perf_counter()
    with closing(_ask(gm, "POST", "import", file)) as response:
        assert response.status == 201, response.read()
        return json.load(response)["id"], time.perf_counter() - start


def _export(gm, campaign_id, events):
    with closing(_ask(gm, "GET", f"campaigns/{campaign_id}/export")) as response:
        assert sum(line.startswith(b'  {"number"') for line in response) == events


def _ask(gm, method, path, body=None):
    connection = gm.connection()
    connection.timeout = PATIENCE_SECONDS
    connection.request(method, f"/api/v1/{path}", body, {"Authorization": f"Bearer {gm.account.token}"})
    return connection.getresponse()


def _memory(server, name):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(rf"{name}:\s+(\d+)", status)[1]) * 1024 / 1e6
