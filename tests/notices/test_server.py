"""The sender and the poller in a real server."""

import pytest

from tests.hosting.game import Game
from tests.notices.telegram import BROKEN, TOKEN
from tests.server import running, wait_until


def linked_game(server, telegram):
    game = Game(server)
    telegram.type("/start " + game.player.api("notifications/telegram", {}).json["url"].partition("=")[2])
    wait_until(lambda: telegram.sent)
    return game


def test_a_notice_survives_a_kill(telegram):
    with running(GRIMUAR_NOTICE_DELAY="0", **telegram.env) as server:
        game = linked_game(server, telegram)
        telegram.failures["sendMessage"] = BROKEN
        game.do("request", targets=[game.hero], ability="wisdom")
        wait_until(lambda: "did not get through" in game.player.get("/accounts/profile/").text)
        assert TOKEN not in server.output
        server.kill()
        telegram.failures.clear()
        server.start()
        wait_until(lambda: len(telegram.sent) == 2)
        assert "Курган" in telegram.sent[1]["text"]


@pytest.mark.only_on("postgresql")
def test_two_workers_send_once_and_one_polls(telegram):
    with running("--workers", "2", GRIMUAR_NOTICE_DELAY="0", **telegram.env) as server:
        game = linked_game(server, telegram)
        game.do("request", targets=[game.hero], ability="wisdom")
        wait_until(lambda: len(telegram.sent) >= 2)
        polls = telegram.calls.count("getUpdates")
        wait_until(lambda: telegram.calls.count("getUpdates") > polls + 5)
        assert len(telegram.sent) == 2
        assert not telegram.polls_clashed
