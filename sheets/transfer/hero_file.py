"""One hero as a file: the sheet as it stands, without what ties it to its campaign."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Generator
from dataclasses import dataclass
from typing import IO, TYPE_CHECKING, Any, TypeVar

from django.utils.translation import gettext as _

from campaign import games, limits
from campaign.models import Campaign, Row
from campaign.transfer import document, schema, values
from campaign.transfer.document import Document, unknown_field
from campaign.transfer.flaws import Flaw, at
from campaign.transfer.source import Source
from campaign.transfer.strict_json import require_plain
from sheets import pictures
from sheets.models import Character, Entry, Portrait

if TYPE_CHECKING:
    from campaign.transfer.values import Field

R = TypeVar("R", bound=Row)

# Room for all the text that one action may write, even with each letter escaped, and for a portrait.
FILE_MB = 8
# The GM's business, which stays with the GM.
LEFT_BEHIND = ("role", "hidden", "gm_notes")


def columns(model: type[Row]) -> dict[str, Field]:
    return {
        name: field
        for name, field in schema.columns(model, without=LEFT_BEHIND).items()
        if (field.editable and not field.is_relation) or name in model.travelling_fields
    }


def write(hero: Character) -> Generator[str]:
    portrait = Portrait.objects.filter(campaign=hero.campaign, digest=hero.portrait).first()
    single = {"character": _record(hero), "portrait": portrait and b64encode(portrait.picture).decode()}
    lists = {name: [_record(entry) for entry in hero.entries(name)] for name in hero.lists}
    return document.write(document.CHARACTER, hero.campaign.game, single, lists)


def _record(row: Row) -> dict[str, Any]:
    return {name: getattr(row, name) for name in columns(type(row)) if name not in row.secret_fields}


def parse(file: IO[bytes]) -> dict[str, Any]:
    """An uploaded file's JSON, however an editor saved it."""
    with Document(document.CHARACTER) as parsed:
        for _step in parsed.load(Source(file, FILE_MB)):
            if parsed.record_count > limits.ROWS:
                raise _too_many_entries()
        lists = {name: [record.value for record in parsed.records(name)] for name in parsed.lines}
    content = lists | parsed.values
    for name, part in content.items():
        with at(name):
            require_plain(part)
    return content


@dataclass(frozen=True)
class Traveller:
    """Unsaved rows that have passed every check."""

    hero: Character
    entries: list[Entry]
    picture: bytes | None


def read(content: Any, campaign: Campaign, model: type[Character]) -> Traveller:
    document.require_head(values.an_object(content), document.CHARACTER)
    if content["game"] != campaign.game_key:
        titles = {"theirs": games.registry[content["game"]].title, "ours": campaign.game.title}
        raise Flaw(_("This character is from “%(theirs)s”, and this campaign plays “%(ours)s”.") % titles, "game")
    if unknown := content.keys() - {*document.HEAD, "character", "portrait", *model.lists}:
        raise unknown_field(min(unknown))
    with at("character"):
        hero = _row(model(campaign=campaign), content.get("character"))
    entries = [entry for name in model.lists for entry in _entries(hero, name, content.get(name, []))]
    with at("portrait"):
        picture = (
            None if content.get("portrait") is None else pictures.from_file(values.some_bytes(content["portrait"]))
        )
    return Traveller(hero, entries, picture)


def _entries(hero: Character, name: str, records: Any) -> Generator[Entry]:
    with at(name):
        if len(values.a_list(records)) > limits.ENTRIES:
            raise _too_many_entries()
    for index, record in enumerate(records):
        with at(name, index):
            entry = _row(hero.list_model(name)(character=hero), record)
        yield entry


def _too_many_entries() -> Flaw:
    return Flaw(_("The limit of entries on one sheet is %(limit)s.") % {"limit": limits.ENTRIES})


def _row(row: R, record: Any) -> R:
    given = values.read_fields(columns(type(row)), record)
    for name, value in given.items():
        setattr(row, name, value)
    row.fill_in([name for name in row.dependent_fields if name not in given])
    row.clean()
    return row
