import sqlite3
from contextlib import closing

import pytest
from django.apps import apps

from campaign import games
from campaign.lifecycle import seating
from tests.factories import UserFactory
from tests.hosting.game import Game, acknowledged
from tests.server import instance


def every_row():
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
    }


def play_every_sample():
    for game in games.registry:
        seating.start_sample(UserFactory(), game)


def refusal(done):
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    return line


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    path = tmp_path_factory.mktemp("backups") / "моя копия #1?.sqlite3"
    with instance(DATABASE_URL="") as server:
        Game(server.start()).wound()
        assert server.run("backup", path).returncode == 0
    return path


@pytest.mark.only_on("sqlite")
class TestOnSqlite:
    def test_a_backup_taken_during_play_is_whole_and_can_be_restored(self, own_server, tmp_path):
        game = Game(own_server)
        with game.under_fire(writers=2) as answers:
            before = acknowledged(answers)
            assert own_server.run("backup", tmp_path / "copy").returncode == 0
        after = game.wound().json["number"]
        assert {answer.status for answer in answers.values()} == {201}
        assert "Stop the server" in refusal(own_server.run("restore", tmp_path / "copy"))

        own_server.kill()
        assert own_server.run("restore", tmp_path / "copy").returncode == 0
        own_server.start()
        assert before <= game.wounds_logged()
        assert after not in game.wounds_logged()
        assert game.hp_lost() == len(game.wounds_logged())

        own_server.stop()
        [replaced] = own_server.data.glob("backups/*before-restore.sqlite3")
        assert own_server.run("restore", replaced).returncode == 0
        own_server.start()
        assert after in game.wounds_logged()

    def test_a_backup_replaces_a_database_that_cannot_be_read(self, unstarted, backup):
        unstarted.data.mkdir()
        (unstarted.data / "grimuar.sqlite3").write_text("ruined" * 1000)
        assert unstarted.run("restore", backup).returncode == 0
        assert len(unstarted.call(every_row)["campaign.Campaign"]) == 1

    @pytest.mark.parametrize(
        "spoil",
        [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: b'{"campaign": 1}'],
        ids=["empty", "cut short", "another kind of file"],
    )
    def test_a_spoilt_file_is_refused(self, unstarted, backup, tmp_path, spoil):
        (tmp_path / "spoilt").write_bytes(spoil(backup.read_bytes()))
        assert "damaged" in refusal(unstarted.run("restore", tmp_path / "spoilt"))
        assert list(unstarted.data.iterdir()) == []

    def test_a_backup_from_a_newer_version_is_refused(self, unstarted, backup, tmp_path):
        (tmp_path / "newer").write_bytes(backup.read_bytes())
        with closing(sqlite3.connect(tmp_path / "newer")) as newer, newer:
            newer.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('campaign', '9999_later', 0)")
        assert "newer Grimuar" in refusal(unstarted.run("restore", tmp_path / "newer"))

    def test_an_empty_data_folder_is_not_backed_up_over_a_good_file(self, unstarted, backup):
        assert "nothing to back up" in refusal(unstarted.run("backup", backup))

    def test_a_backup_needs_a_place_of_its_own(self, server, tmp_path):
        assert "live database" in refusal(server.run("backup", server.data / "grimuar.sqlite3"))
        assert "Cannot write" in refusal(server.run("backup", tmp_path / "no folder/copy"))

    def test_serve_backs_up_before_a_migration_and_only_then(self, unstarted):
        unstarted.start().visitor("Ёжик")
        unstarted.restart()
        unstarted.stop()
        assert not (unstarted.data / "backups").exists()
        assert unstarted.run("migrate", "sessions", "zero").returncode == 0
        unstarted.start()
        [saved] = (unstarted.data / "backups").iterdir()
        assert str(saved) in unstarted.output
        with closing(sqlite3.connect(saved)) as old:
            assert old.execute("SELECT username FROM accounts_user").fetchall() == [("Ёжик",)]
            assert old.execute("SELECT name FROM django_migrations WHERE app = 'sessions'").fetchall() == []


@pytest.mark.only_on("postgresql")
class TestOnPostgresql:
    def test_an_instance_moves_from_sqlite_row_for_row(self, on_sqlite, unstarted, tmp_path):
        game = Game(on_sqlite.start())
        last = game.wound().json["number"]
        on_sqlite.call(play_every_sample)
        on_sqlite.stop()
        assert on_sqlite.run("backup", tmp_path / "copy").returncode == 0
        moved = unstarted.run("restore", tmp_path / "copy")
        assert moved.returncode == 0, moved.stderr
        assert unstarted.call(every_row) == on_sqlite.call(every_row)

        unstarted.port = on_sqlite.port
        unstarted.start()
        assert game.wound().json["number"] == last + 1
        assert game.hp_lost() == 2
        assert Game(unstarted).id > game.id

    def test_a_database_in_use_is_not_overwritten(self, server, backup):
        server.visitor("Ёжик")
        assert "already has accounts" in refusal(server.run("restore", backup))

    def test_backup_points_to_pg_dump(self, server, tmp_path):
        assert "pg_dump" in refusal(server.run("backup", tmp_path / "copy"))
