from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets import ConnectionClosed, InvalidStatus

from campaign.live import sockets
from tests.hosting.game import Game, hear


@pytest.fixture
def game(server):
    return Game(server)


def assert_refused(visitor, campaign_id, **options):
    with pytest.raises(InvalidStatus, match="403"), visitor.watch(campaign_id, **options):
        pass


def test_a_page_hears_the_version_at_once_and_after_each_change(game):
    latest = game.events()[0]["number"]
    with game.player.watch(game.id) as socket:
        assert socket.recv(timeout=30) == str(latest)
        game.wound()
        assert socket.recv(timeout=30) == str(latest + 1)


def test_it_hears_nothing_of_a_refusal_or_of_another_table(server, game):
    other = Game(server)
    with game.player.watch(game.id) as socket:
        latest = int(socket.recv(timeout=30))
        assert game.do("roll", formula="1d").status == 400
        other.wound()
        other.wound()
        with pytest.raises(TimeoutError):
            socket.recv(timeout=0.3)
        game.wound()
        assert socket.recv(timeout=30) == str(latest + 1)


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.example", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(game, origin):
    assert_refused(game.player, game.id, origin=origin)


def test_only_members_get_in(server, game):
    assert_refused(server.visitor(), game.id)
    assert_refused(server.visitor("Прохожий"), game.id)


@pytest.mark.parametrize("campaign_id", [0, 10**30, "x", "1/more"])
def test_an_address_of_no_campaign_is_refused(game, campaign_id):
    assert_refused(game.player, campaign_id)


def test_a_session_that_has_signed_out_is_refused(game):
    game.player.request("POST", "/accounts/logout/")
    assert_refused(game.player, game.id)


def test_removing_a_player_closes_their_socket_and_no_other(game):
    with game.player.watch(game.id) as players, game.gm.watch(game.id) as gms:
        players.recv(timeout=30)
        removal = game.do("remove_player", player=game.player.account.id).json
        with pytest.raises(ConnectionClosed, match="4403"):
            players.recv(timeout=30)
        hear(gms, removal["number"])
    assert_refused(game.player, game.id)


def test_one_users_sockets_leave_room_for_others(own_server):
    game = Game(own_server)
    with ExitStack() as pages:
        for _ in range(sockets.SOCKETS_EACH):
            pages.enter_context(game.player.watch(game.id))
        assert_refused(game.player, game.id)
        assert pages.enter_context(game.gm.watch(game.id)).recv(timeout=30)
    with game.player.watch(game.id) as socket:
        assert socket.recv(timeout=30)


@pytest.mark.parametrize(("messages", "code"), [(["x"] * sockets.MESSAGES, "1008"), (["x" * 2000], "1009")])
def test_a_socket_that_says_too_much_is_closed(game, messages, code):
    with game.player.watch(game.id) as socket:
        socket.recv(timeout=30)
        for message in messages:
            socket.send(message)
        with pytest.raises(ConnectionClosed, match=code):
            socket.recv(timeout=30)


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="counts threads and files in /proc")
def test_an_idle_socket_holds_nothing_but_itself(own_server):
    game = Game(own_server)
    process = Path(f"/proc/{own_server.process.pid}")

    def held(kind):
        return len(list((process / kind).iterdir()))

    threads, files = held("task"), held("fd")
    with ExitStack() as pages:
        for _ in range(50):
            pages.enter_context(game.player.watch(game.id)).recv(timeout=30)
        assert held("task") == threads
        assert held("fd") <= files + 50


def test_ctrl_c_waits_for_no_open_page_or_unfinished_upload(own_server):
    game = Game(own_server)
    upload = game.gm.connection()
    upload.request("POST", "/import/", b"{", {"Content-Length": "100"})
    with game.player.watch(game.id) as socket:
        socket.recv(timeout=30)
        assert own_server.stop() == 0
        with pytest.raises(ConnectionClosed, match="1012"):
            socket.recv(timeout=30)
    upload.close()
    assert "Traceback" not in own_server.output
