"""Start the real server on loopback and measure it. With DATABASE_URL set, it runs in fresh databases there.

F is the median time of a bare Django view behind session login, on the same server, measured in the same run.
"""

import os
import platform
from argparse import ArgumentParser

from benchmarks import (
    battlemap,
    crowd,
    history,
    idle,
    library,
    map_picture,
    neighbour,
    pages,
    search,
    spells,
    spreadsheet,
    transfer,
    waits,
)
from scripts.i18n.catalogues import compile_catalogues

PARTS = {
    "pages": pages,
    "spells": spells,
    "waits": waits,
    "library": library,
    "spreadsheet": spreadsheet,
    "battlemap": battlemap,
    "map_picture": map_picture,
    "history": history,
    "search": search,
    "idle": idle,
    "crowd": crowd,
    "neighbour": neighbour,
    "transfer": transfer,
}


def main():
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(PARTS)} (default: all)")
    for name, default, meaning in [
        ("samples", 200, "requests behind each median"),
        ("events", 1_000_000, "history: the long log's length"),
        ("searched", 100_000, "search: the long log's length"),
        ("exported", 100_000, "transfer: the long log's length"),
        ("tables", 50, "crowd: tables that play at once"),
        ("seconds", 15, "crowd, neighbour: the length of each spell of play"),
    ]:
        parser.add_argument(f"--{name}", type=int, default=default, help=f"{meaning} (default: %(default)s)")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")

    compile_catalogues()
    database = "PostgreSQL" if os.environ.get("DATABASE_URL") else "SQLite"
    print(f"Python {platform.python_version()}, {database}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    for part in options.parts or PARTS:
        PARTS[part].run(options)


if __name__ == "__main__":
    main()
