"""Reads the catalogues, one for each part of the app, and merges them into the one file that Django loads."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, PoFileParser

ROOT = Path(__file__).resolve().parents[2]
RUSSIAN = ROOT / "grimuar/locale/ru"


class _Entries(Catalog):
    """Keeps every entry of a file. Babel's own catalogue drops a repeated one, which would hide a conflict."""

    def __init__(self) -> None:
        super().__init__(locale="ru")
        self.entries: list[Message] = []

    def __setitem__(self, key: str | tuple[str, ...] | list[str], message: Message) -> None:
        if message.id:
            self.entries.append(message)


def read_catalogues(folder: Path = RUSSIAN) -> Iterator[Message]:
    """Every entry of every catalogue, located by its own file and line."""
    for path in sorted(folder.glob("*.po")):
        catalogue = _Entries()
        try:
            PoFileParser(catalogue, abort_invalid=True).parse(path.read_text("utf-8-sig").splitlines())
        except PoFileError as error:
            raise SystemExit(f"{path.name}: {error}") from None
        for message in catalogue.entries:
            message.locations = [(path.name, message.lineno or 0)]
            yield message


def compile_catalogues(folder: Path = RUSSIAN) -> None:
    merged = Catalog(locale="ru", fuzzy=False)
    for message in read_catalogues(folder):
        merged[message.id] = message
    target = folder / "LC_MESSAGES/django.mo"
    target.parent.mkdir(exist_ok=True)
    # A running server must never read half a file.
    with NamedTemporaryFile(dir=target.parent, delete=False) as draft:
        write_mo(draft.file, merged)
    Path(draft.name).chmod(0o644)
    Path(draft.name).replace(target)
