"""What a server holds while nobody plays, and how soon it stops and starts. It reads /proc, so it needs Linux."""

import re
import resource
import socket
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psycopg
from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import enable_client_permessage_deflate
from websockets.uri import parse_uri

from benchmarks.measure import report, seconds, serving
from benchmarks.table import Table

PAGES = 1000


def run(options):
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    with serving() as server, ExitStack() as pages:
        table = Table(server)
        invite = table.gm.visitor.api(f"campaigns/{table.id}").json["invite"]
        # One user may hold only so many sockets.
        readers = [server.visitor(f"Читатель {number}") for number in range(PAGES // 50)]
        for reader in readers:
            reader.api(f"invites/{invite}", {})
        table.fill_log()
        table.gm.get(table.page)
        table.players[0].get(table.sheet)
        memory, threads, connections = before = _holdings(server)
        report(
            "Idle server, after play", memory, "MB", target=100, detail=f"{threads} threads, {connections} connections"
        )

        for number in range(PAGES):
            pages.enter_context(_idle_page(readers[number % len(readers)], table.id))
        memory, threads, connections = (now - then for now, then in zip(_holdings(server), before, strict=True))
        assert len(list(Path(f"/proc/{server.process.pid}/fd").iterdir())) > PAGES, "Some pages have closed."
        report(f"{PAGES:,} idle open pages: more memory", memory, "MB", target=50)
        report(f"{PAGES:,} idle open pages: more threads", threads, "", target=0)
        report(f"{PAGES:,} idle open pages: more database connections", connections, "", target=0)
        report(f"Ctrl-C with {PAGES:,} pages open", seconds(server.stop), "s", target=2)
        pages.close()

        def start_and_load():
            server.start()
            assert table.gm.visitor.get(table.page).status == 200

        starts = []
        for _ in range(3):
            starts.append(seconds(start_and_load))
            server.stop()
        report("From a restart to the first campaign page", median(starts), "s", target=3)


def _idle_page(visitor, campaign_id):
    """A socket with no thread behind it: a thousand of those would slow this process, and so its clock."""
    protocol = ClientProtocol(
        parse_uri(f"ws://127.0.0.1:{visitor.port}/ws/campaigns/{campaign_id}"),
        origin=f"http://127.0.0.1:{visitor.port}",
        extensions=enable_client_permessage_deflate(None),
    )
    request = protocol.connect()
    request.headers["Cookie"] = visitor.cookie
    page = socket.create_connection(("127.0.0.1", visitor.port), timeout=60)
    page.sendall(request.serialize())
    assert page.recv(4096).startswith(b"HTTP/1.1 101")
    return page


def _holdings(server):
    """Resident megabytes, threads and database connections."""
    process = Path(f"/proc/{server.process.pid}")
    status = dict(re.findall(r"(VmRSS|Threads):\s+(\d+)", (process / "status").read_text()))
    if url := server.env.get("DATABASE_URL"):
        with psycopg.connect(url) as database:
            others = "datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
            connections = database.execute(f"SELECT FROM pg_stat_activity WHERE {others}").rowcount
    else:
        connections = sum(file.resolve().name == "grimuar.sqlite3" for file in (process / "fd").iterdir())
    return int(status["VmRSS"]) * 1024 / 1e6, int(status["Threads"]), connections
