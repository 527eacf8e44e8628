from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
from websockets import ConnectionClosed

from tests import postgres
from tests.hosting.game import Game, hear
from tests.server import instance, running
from tests.visitor import Visitor

pytestmark = pytest.mark.only_on("postgresql")


@pytest.fixture(scope="module")
def cluster():
    """One of its own, which the tests may stop."""
    with postgres.cluster() as own:
        yield own


@pytest.fixture(scope="module")
def servers(cluster):
    """Two that share only a database, and start together while it is still empty."""
    with instance(DATABASE_URL=cluster.url) as one, instance(DATABASE_URL=cluster.url) as other:
        with ThreadPoolExecutor() as together:
            list(together.map(lambda server: server.start(), [one, other]))
        yield one, other


@pytest.fixture
def game(servers):
    """The GM is on one server, and the player, with the same session, on the other."""
    game = Game(servers[0])
    game.player = Visitor(servers[1].port, game.player.account)
    return game


def assert_roll_reaches(game, socket):
    number = game.do("roll", formula="1d20", reason="за дверью").json["number"]
    hear(socket, number)
    assert "за дверью" in game.player.get(f"/campaigns/{game.id}/?since={number - 1}").text


def test_a_roll_on_one_server_reaches_a_page_on_the_other_also_after_a_database_restart(cluster, game):
    with game.player.watch(game.id) as socket:
        assert_roll_reaches(game, socket)
        cluster.stop()
        try:
            assert game.player.get("/healthz").status == 503
            assert "Try again" in game.wound().json["error"]
            page = game.player.get(f"/campaigns/{game.id}/", {"Accept": "text/html"})
            assert (page.status, "Try again" in page.text) == (503, True)
        finally:
            cluster.start()
        assert_roll_reaches(game, socket)
        assert_roll_reaches(game, socket)
    assert game.player.get("/healthz").status == 200


def test_what_happened_while_nobody_listened_is_caught_up(cluster, servers, game):
    with (
        game.gm.watch(game.id) as gms,
        game.player.watch(game.id) as players,
        psycopg.connect(cluster.url, autocommit=True) as database,
    ):
        latest = int(gms.recv(timeout=30))
        hear(players, latest)
        database.execute("DELETE FROM campaign_member WHERE campaign_id = %s AND NOT is_gm", [game.id])
        database.execute("UPDATE campaign_campaign SET version = version + 1 WHERE id = %s", [game.id])
        database.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        hear(gms, latest + 1)
        with pytest.raises(ConnectionClosed, match="4403"):
            players.recv(timeout=30)


def test_writers_on_two_servers_lose_nothing(game):
    with ThreadPoolExecutor(32) as writers:
        answers = list(writers.map(lambda by: game.wound(by=by, actor=game.hero), [game.gm, game.player] * 48))
    assert {answer.status for answer in answers} == {201}
    assert game.hp_lost() == len(game.wounds_logged()) == 96


def test_two_workers_share_a_port_and_stop_together():
    with running("--workers", "2") as server, ExitStack() as pages:
        game = Game(server)
        sockets = [pages.enter_context(game.player.watch(game.id)) for _ in range(10)]
        number = game.wound().json["number"]
        for socket in sockets:
            hear(socket, number)
        assert server.stop() == 0
        with pytest.raises(ConnectionRefusedError):
            game.player.get("/healthz")
