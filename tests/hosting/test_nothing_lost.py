import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest

from tests.hosting.game import Game, acknowledged
from tests.server import running


def test_32_writers_on_one_character_lose_nothing(server):
    game = Game(server)
    with ThreadPoolExecutor(32) as writers:
        answers = list(writers.map(lambda _: game.wound(), range(32 * 5)))
    assert {answer.status for answer in answers} == {201}
    assert game.hp_lost() == len(game.wounds_logged()) == 32 * 5


def test_32_copies_of_one_request_are_one_action(server):
    game = Game(server)
    with ThreadPoolExecutor(32) as writers:
        statuses = sorted(writers.map(lambda _: game.wound(key="once").status, range(32)))
    assert statuses == [200] * 31 + [201]
    assert game.hp_lost() == 1


def test_after_kill_9_every_acknowledged_action_is_there(own_server):
    game = Game(own_server)
    with game.under_fire() as answers:
        own_server.kill()
    own_server.start()
    assert acknowledged(answers) <= game.wounds_logged()
    assert game.hp_lost() == len(game.wounds_logged())

    unanswered = [key for key, answer in answers.items() if answer is None]
    assert unanswered
    assert {game.wound(key=key).status for key in unanswered} <= {200, 201}
    assert game.hp_lost() == len(game.wounds_logged()) == len(answers)


@contextmanager
def locked(server):
    url = server.env.get("DATABASE_URL")
    with closing(psycopg.connect(url) if url else sqlite3.connect(server.data / "grimuar.sqlite3")) as rival:
        rival.execute("UPDATE campaign_campaign SET version = version")
        yield


@contextmanager
def disk_full(server):
    """For SQLite the system lets the server write to no file. PostgreSQL reports it as the action commits."""
    if url := server.env.get("DATABASE_URL"):
        with psycopg.connect(url, autocommit=True) as database:
            database.execute(
                "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';"
                "CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON campaign_event"
                " INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()"
            )
            yield
            database.execute("DROP FUNCTION fail CASCADE")
    elif hasattr(resource, "prlimit"):
        soft, hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, hard))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (soft, hard))
    else:
        pytest.skip("needs Linux's prlimit")


@pytest.mark.parametrize("trouble", [locked, disk_full])
def test_a_failed_write_says_so_and_can_be_retried(trouble):
    with running(DJANGO_SETTINGS_MODULE="tests.hosting.impatient") as server:
        game = Game(server)
        with trouble(server):
            by_api = game.wound(key="first")
            by_page = game.gm.press(game.id, "damage", target=game.hero, amount=1, key="second")
            assert game.hp_lost() == 0
        assert (by_api.status, by_page.status) == (503, 503)
        assert "try again" in by_api.json["error"]
        assert "try again" in by_page.text
        assert [game.wound(key="first").status for _ in range(2)] == [201, 200]
        assert game.gm.press(game.id, "damage", target=game.hero, amount=1, key="second").status == 200
        assert game.hp_lost() == len(game.wounds_logged()) == 2
