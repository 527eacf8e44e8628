"""A new campaign from a file: all of it, or nothing."""

import logging
from collections.abc import Generator, Iterator
from contextlib import closing
from http import HTTPStatus
from typing import IO

from django.db import transaction
from django.utils.translation import gettext as _

from campaign.access import Visitor, member_or_404
from campaign.errors import Rejected
from campaign.lifecycle import discarding
from campaign.live import waiting
from campaign.models import Campaign, ImportTicket, Member
from campaign.transfer import document, schema, tickets, values
from campaign.transfer.document import Document
from campaign.transfer.draft import Draft
from campaign.transfer.flaws import at
from campaign.transfer.log import Log
from campaign.transfer.rows import Rows
from campaign.transfer.source import Source

logger = logging.getLogger(__name__)

# Reading the file takes about this much of the time, and storing it the rest.
READING_PERCENT = 10


class Import:
    """Iterate to do the work and learn the percent done. Then `gm` is the user's seat, unless `Rejected` was raised."""

    gm: Member

    def __init__(self, user: Visitor, file: IO[bytes], key: str = "") -> None:
        self.user = user
        self.file = file
        self.key = key
        self.is_repeat = False

    def __iter__(self) -> Iterator[int]:
        ticket = tickets.take(self.user, self.key, self.file)
        if ticket.campaign_id:
            self.gm, self.is_repeat = member_or_404(self.user, ticket.campaign_id), True
            return
        discarding.sweep_soon()
        try:
            with closing(self._work(ticket)) as work:
                for percent in work:
                    tickets.renew(ticket)
                    yield percent
        except OSError as error:
            logger.exception("An import could not be set aside on disk")
            message = _("The server has no room for the file. Try again later.")
            raise Rejected(HTTPStatus.SERVICE_UNAVAILABLE, message) from error
        finally:
            tickets.release(ticket)

    def run(self) -> Member:
        for _percent in self:
            pass
        return self.gm

    def _work(self, ticket: ImportTicket) -> Generator[int]:
        source = Source(self.file)
        with Document(document.CAMPAIGN) as file:
            for _record in file.load(source):
                yield int(READING_PERCENT * source.share_read)
            stored = 0
            for count in self._store(file, ticket):
                stored += count
                yield READING_PERCENT + (100 - READING_PERCENT) * stored // max(file.record_count, 1)

    def _store(self, file: Document, ticket: ImportTicket) -> Iterator[int]:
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
            with transaction.atomic():
                tickets.redeem(ticket, draft.campaign)
                self.gm = draft.open_to(self.user, log.version)
                waiting.record(Campaign.objects.get(pk=draft.campaign.pk))
        except BaseException:  # also when the caller stops iterating
            discarding.purge(draft.campaign)
            raise
