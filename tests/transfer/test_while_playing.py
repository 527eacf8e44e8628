"""What only a real server shows: other connections, sockets, and the sweeping thread."""

import json
from urllib.parse import urlencode

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server import running, wait_until
from tests.transfer.helpers import FILES


@pytest.fixture(scope="module")
def server():
    with running() as server:
        yield server


def start(gm):
    headers = {"Authorization": f"Bearer {gm.account.token}"}
    return gm.request("POST", "/api/v1/import", (FILES / "rogues-campaign-v1.json").read_bytes(), headers).json


def export_around_a_new_hero(campaign_id, visitor):
    from campaign.models import Member
    from campaign.transfer.exporting import campaign_file

    pieces = campaign_file(Member.objects.get(campaign=campaign_id))
    first = next(pieces)
    assert visitor.api(f"campaigns/{campaign_id}/characters", {"name": "Опоздавший"}).status == 201
    return first + "".join(pieces)


def is_stored(campaign_id):
    from campaign.models import Campaign

    return Campaign.objects.filter(pk=campaign_id).exists()


def test_an_export_is_one_moment_and_holds_nobody_up(server):
    gm = server.visitor("Мастер")
    campaign_id = start(gm)["id"]
    before = gm.api(f"campaigns/{campaign_id}/export").json
    assert json.loads(server.call(export_around_a_new_hero, campaign_id, gm)) == before
    assert gm.api(f"campaigns/{campaign_id}/export").json != before


def test_deleting_closes_the_sockets_and_frees_the_rows(server):
    gm = server.visitor("Мастер")
    campaign = start(gm)
    with gm.watch(campaign["id"]) as socket:
        socket.recv(timeout=30)
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        assert (
            gm.request(
                "POST", f"/campaigns/{campaign['id']}/delete/", urlencode({"name": campaign["name"]}), form
            ).status
            == 302
        )
        with pytest.raises(ConnectionClosed, match="4403"):
            socket.recv(timeout=30)
    wait_until(lambda: not server.call(is_stored, campaign["id"]))
