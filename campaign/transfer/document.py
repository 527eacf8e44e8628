"""A file's outline: one object whose lists hold records. Lists wait on disk, so its keys may come in any order."""

import json
from collections.abc import Collection, Generator, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.utils.translation import gettext as _

from campaign import games, limits
from campaign.games import Game
from campaign.transfer.flaws import Flaw, brief
from campaign.transfer.scanner import CHUNK, VALUE_MB, Scanner, too_long
from campaign.transfer.source import Source
from campaign.transfer.strict_json import given_twice, too_deep

CAMPAIGN = "grimuar-campaign"
CHARACTER = "grimuar-character"
VERSIONS = {CAMPAIGN: 2, CHARACTER: 1}
HEAD = ("format", "version", "game")
MOST_KEYS = 50
# Records are stored in batches, which end early at this much text.
BATCH_LETTERS = 1_000_000
ENCODER = json.JSONEncoder(ensure_ascii=False)


def write(kind: str, game: Game, values: Mapping[str, Any], lists: Mapping[str, Iterable[Any]]) -> Generator[str]:
    """A record a line, so that a line number in a refusal names one thing."""
    head = {"format": kind, "version": VERSIONS[kind], "game": game.key, **values}
    yield "{\n" + ",\n".join(f'"{name}": {ENCODER.encode(value)}' for name, value in head.items())
    for name, records in lists.items():
        yield f',\n"{name}": ['
        for index, record in enumerate(records):
            yield f"{',' if index else ''}\n  {ENCODER.encode(record)}"
        yield "\n]"
    yield "\n}\n"


@dataclass(frozen=True)
class Record:
    index: int
    line: int
    value: Any
    letters: int = 0


class Document(ExitStack):
    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind
        self.values: dict[str, Any] = {}
        self.lines: dict[str, int] = {}
        self.record_count = 0
        self._lists: dict[str, IO[str]] = {}

    def load(self, file: Source) -> Iterator[None]:
        """Read the whole file, stopping after each record."""
        scanner, held = Scanner(file), 0
        if scanner.peek() != "{":
            raise Flaw(_("This is not a file that Grimuar exported: those begin with “{”."), line=scanner.line)
        for _part in scanner.parts("{", "}"):
            name = self._read_name(scanner)
            if scanner.peek() == "[":
                yield from self._set_aside(name, scanner)
            else:
                self.values[name], text = scanner.value()
                if (held := held + len(text)) > VALUE_MB * limits.MB:  # These stay in memory together.
                    raise too_long(scanner.line)
                if self.values.keys() >= set(HEAD):
                    self.game()  # A wrong file is refused before the rest of it is read.
        if scanner.peek():
            raise scanner.not_json()

    def game(self) -> Game:
        require_head(self.values, self.kind)
        return games.registry[self.values["game"]]

    def require_only(self, values: Collection[str], lists: Collection[str]) -> None:
        for name, line in self.lines.items():
            if name in lists and name not in self._lists:
                raise Flaw(_("Expected a list."), name, line=line)
            if name not in (*HEAD, *values, *lists):
                raise unknown_field(name).within(line=line)
            if name in self._lists and name not in lists:
                raise Flaw(_("Expected a single value."), name, line=line)

    def records(self, name: str) -> Iterator[Record]:
        if spool := self._lists.get(name):
            spool.seek(0)
            for index, saved in enumerate(spool):
                line, _space, text = saved.partition(" ")
                try:
                    value = json.loads(text)
                except RecursionError:  # It was read once, but from a shallower stack.
                    raise too_deep(int(line)).within(name, index) from None
                yield Record(index, int(line), value, len(text))

    def _read_name(self, scanner: Scanner) -> str:
        if scanner.peek() not in ('"', ""):
            raise scanner.not_json()
        name: str = scanner.value()[0]
        if name in self.lines:
            raise given_twice(name, scanner.line)
        if len(self.lines) >= MOST_KEYS:
            raise not_ours()
        self.lines[name] = scanner.line
        scanner.take(":")
        return name

    def _set_aside(self, name: str, scanner: Scanner) -> Iterator[None]:
        spool = SpooledTemporaryFile(CHUNK, "w+", encoding="utf-8")  # noqa: SIM115 - closed with the document
        self._lists[name] = self.enter_context(spool)
        for index, _part in enumerate(scanner.parts("[", "]")):
            line = scanner.line
            try:
                value, text = scanner.value()
            except Flaw as flaw:
                raise flaw.within(name, index) from None
            if not isinstance(value, dict) or not value:
                raise Flaw(_("Expected an object with fields."), name, index, line=line)
            one_line = text.replace("\r", "").replace("\n", "")
            spool.write(f"{line} {one_line}\n")
            self.record_count += 1
            yield


def require_head(head: Mapping[str, Any], kind: str) -> None:
    """Refuse anything but a file of this kind, of a version and a game that are known here."""
    given, version, game = (head.get(name) for name in HEAD)
    if given == CHARACTER != kind:
        raise Flaw(_("This is a character's file. Open your campaign and bring it in as a new character."))
    if given == CAMPAIGN != kind:
        raise Flaw(_("This is a whole campaign's file. Import it from the list of your campaigns."))
    if given != kind:
        raise not_ours()
    if type(version) is not int or version < 1:
        raise Flaw(_("Expected a whole number."), "version")
    if version > VERSIONS[kind]:
        message = _("The file is of version %(version)s, and this site reads up to %(known)s. It needs an upgrade.")
        raise Flaw(message % {"version": brief(version), "known": VERSIONS[kind]}, "version")
    if not isinstance(game, str) or game not in games.registry:
        raise Flaw(_("This site has no game “%(game)s”.") % {"game": brief(game)}, "game")


def not_ours() -> Flaw:
    return Flaw(_("This is not a file that Grimuar exported."))


def unknown_field(name: str) -> Flaw:
    return Flaw(_("There is no such field."), name)
