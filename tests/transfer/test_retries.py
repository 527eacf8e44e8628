"""A retry makes no second campaign, and a user runs one import at a time."""

from contextlib import closing
from io import BytesIO

import pytest
from django.db.models import F

from campaign.errors import Rejected
from campaign.lifecycle import discarding
from campaign.models import Campaign, ImportTicket
from campaign.transfer import tickets
from campaign.transfer.importing import Import
from tests.api.caller import Caller, error_of
from tests.transfer.helpers import exported


@pytest.fixture
def send(rogues):
    def send(key="", by="gm", file=None):
        return Caller(rogues.users[by], rogues.campaign).post("/import", file or exported(rogues), idempotency_key=key)

    return send


@pytest.fixture
def running(rogues):
    with closing(iter(Import(rogues.users["gm"], BytesIO(exported(rogues)), "first"))) as work:
        next(work)
        yield work


def test_a_retry_gets_the_first_campaign(rogues, send):
    first, again = send("first"), send("first")
    assert (first.status_code, again.status_code) == (201, 200)
    assert first.json() == again.json()
    assert "already used" in error_of(send("first", file=exported(rogues) + b" "), 409)
    assert Campaign.objects.count() == 2
    assert [each.status_code for each in (send("first", by="player"), send("second"), send(), send())] == [201] * 4


def test_nothing_else_starts_while_an_import_runs(rogues, send, running):
    for key in ("first", "second", ""):
        assert "still running" in error_of(send(key), 409)
    assert rogues.client().post("/import/", {"file": BytesIO(exported(rogues))}).status_code == 409
    assert send(by="player").status_code == 201
    list(running)
    assert send("first").status_code == 200
    assert Campaign.objects.count() == 3


def test_a_failed_import_uses_up_no_key(send, running):
    running.close()
    error_of(send("first", file=b"{}"), 400)
    assert send("first").status_code == 201


def test_an_import_that_went_silent_gives_way_and_cannot_finish(send, running):
    ImportTicket.objects.update(renewed_at=F("renewed_at") - tickets.SILENCE * 2)
    assert send("first").status_code == 201
    with pytest.raises(Rejected, match="given up"):
        list(running)
    assert Campaign.objects.count() == 2


def test_a_key_goes_with_its_campaign(send):
    discarding.purge(Campaign.objects.get(pk=send("first").json()["id"]))
    assert send("first").status_code == 201


def test_a_key_is_short(send):
    assert "at most 200" in error_of(send("k" * 201), 400)
