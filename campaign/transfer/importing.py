"""A new campaign from a file: all of it, or nothing."""

from collections.abc import Iterator
from io import StringIO
from typing import IO

from campaign.access import Visitor
from campaign.lifecycle import discarding
from campaign.models import Member
from campaign.transfer import document, schema, values
from campaign.transfer.document import Document
from campaign.transfer.draft import Draft
from campaign.transfer.encoding import text_of
from campaign.transfer.flaws import at
from campaign.transfer.log import Log
from campaign.transfer.rows import Rows

# Reading the file takes about this much of the time, and storing it the rest.
READING_PERCENT = 10


class Import:
    """Iterate to do the work and learn the percent done. Then `gm` is the user's seat, unless `Rejected` was raised."""

    gm: Member

    def __init__(self, user: Visitor, file: IO[bytes]) -> None:
        self.user = user
        self.file = file

    def __iter__(self) -> Iterator[int]:
        discarding.sweep_soon()
        self.file.seek(0)
        text = text_of(self.file.read())
        with Document(document.CAMPAIGN) as file:
            for done in file.load(StringIO(text)):
                yield READING_PERCENT * done // len(text)
            stored = 0
            for count in self._store(file):
                stored += count
                yield READING_PERCENT + (100 - READING_PERCENT) * stored // max(file.record_count, 1)

    def run(self) -> Member:
        for _percent in self:
            pass
        return self.gm

    def _store(self, file: Document) -> Iterator[int]:
        game = file.game()
        tables = schema.tables(game.key)
        file.require_only(values=["campaign"], lists=[*(table.name for table in tables), "events"])
        if "campaign" not in file.values:
            raise values.missing("campaign")
        with at("campaign", line=file.lines["campaign"]):
            draft = Draft(game, file.values["campaign"])
        try:
            for table in tables:
                yield from Rows(draft, table).load(file)
            log = Log(draft)
            yield from log.load(file)
            draft.party.check_imported()
            self.gm = draft.open_to(self.user, log.version)
        except BaseException:  # also when the caller stops iterating
            discarding.purge(draft.campaign)
            raise
