"""Compile the Russian catalogues, and check them against the code and the templates.

Missing messages go to standard output as entries to fill in, and every other fault to standard error.
"""

import argparse
import sys
from pathlib import Path

from babel.messages import Message

from scripts.i18n import check
from scripts.i18n.catalogues import ROOT, compile_catalogues, read_catalogues
from scripts.i18n.sources import used_messages


def main(arguments: list[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(prog="scripts/translations", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="report only on these sources, folders and catalogues")
    paths = [path.resolve() for path in parser.parse_args(arguments).paths] or [root]
    for path in paths:
        if not path.exists():
            parser.error(f"{path} does not exist")

    def asked_for(message: Message, folder: Path) -> bool:
        return any((folder / message.locations[0][0]).is_relative_to(path) for path in paths)

    russian = root / "grimuar/locale/ru"
    compile_catalogues(russian)
    used, entries = list(used_messages(root)), list(read_catalogues(russian))
    missing = check.missing([message for message in used if asked_for(message, root)], entries)
    faults = [(entry, fault) for entry, fault in check.faults(used, entries) if asked_for(entry, russian)]

    for message in missing:
        print(f"\n{check.blank_entry(message)}")
    for entry, fault in faults:
        print(f"{check.place(entry)}: {fault}: {entry.id!r}", file=sys.stderr)
    print(f"Translations: {len(entries)} entries, {len(missing)} missing, {len(faults)} faulty.", file=sys.stderr)
    return 1 if missing or faults else 0
