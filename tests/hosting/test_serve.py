import re
import socket
import sqlite3
from contextlib import closing
from datetime import timedelta

import ifaddr
import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from grimuar.hosting import network
from tests import postgres
from tests.server import instance, wait_until


def secret_key():
    return str(settings.SECRET_KEY)


def add_sessions():
    for key, days in {"expired": -1, "alive": 1}.items():
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days=days))


def session_keys():
    return list(Session.objects.values_list("session_key", flat=True))


def lock_timeout():
    with connection.cursor() as cursor:
        cursor.execute("SHOW lock_timeout")
        return cursor.fetchone()[0]


def only_line(done):
    assert done.returncode == 1
    [line] = (done.stdout + done.stderr).splitlines()
    return line


def test_it_prints_its_address_and_answers(server):
    assert f"Grimuar is running at {server.url}/" in server.output
    assert server.visitor().get("/healthz").text == "ok\n"


def test_a_session_outlives_a_restart(own_server):
    player = own_server.visitor("Ёжик")
    assert own_server.stop() == 0
    assert "Traceback" not in own_server.output
    own_server.start()
    assert player.get("/accounts/profile/").status == 200


@pytest.mark.only_on("sqlite")
def test_the_key_is_kept_with_the_data_and_only_its_owner_may_read_it(server):
    key = server.data / "secret_key"
    assert key.read_text() == server.call(secret_key)
    assert len(key.read_text()) >= 50
    assert key.stat().st_mode & 0o077 == server.data.stat().st_mode & 0o077 == 0


@pytest.mark.only_on("postgresql")
def test_on_postgresql_nothing_is_kept_on_disk(server):
    assert server.visitor("Ёжик").get("/accounts/profile/").status == 200
    assert len(server.call(secret_key)) >= 50
    assert not server.data.exists()


def test_after_a_stop_the_one_database_file_holds_everything(on_sqlite):
    on_sqlite.start().visitor("Ёжик")
    on_sqlite.stop()
    with closing(sqlite3.connect(f"file:{on_sqlite.data}/grimuar.sqlite3?immutable=1", uri=True)) as main_file_alone:
        assert main_file_alone.execute("SELECT username FROM accounts_user").fetchall() == [("Ёжик",)]


@pytest.mark.only_on("sqlite")
def test_a_second_server_on_one_folder_gives_one_line_but_a_backup_works(server, tmp_path):
    assert f"Another server is using the data in {server.data}" in only_line(server.run("serve", "--port", 0))
    assert server.run("backup", tmp_path / "games.sqlite3").returncode == 0


def test_expired_sessions_are_cleared():
    with instance(migrated=True) as server:
        server.call(add_sessions)
        server.start()
        wait_until(lambda: "expired" not in server.call(session_keys))
        assert server.call(session_keys) == ["alive"]


@pytest.mark.only_on("postgresql")
def test_on_postgresql_a_lock_is_waited_for_only_so_long(server):
    assert server.call(lock_timeout) == "20s"


def test_a_taken_port_gives_one_line(unstarted):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in only_line(unstarted.run("serve", "--port", port))


def test_an_unwritable_data_folder_gives_one_line(on_sqlite):
    on_sqlite.data.write_text("A file is in the way, which stops even root.")
    assert f"Cannot write to the data folder {on_sqlite.data}" in only_line(on_sqlite.run("serve", "--port", 0))


def test_a_damaged_database_gives_one_line(on_sqlite):
    on_sqlite.data.mkdir()
    (on_sqlite.data / "grimuar.sqlite3").write_text("not a database" * 100)
    assert "file is not a database" in only_line(on_sqlite.run("serve", "--port", 0))


def test_an_unreachable_database_gives_one_line_without_the_password():
    with instance(DATABASE_URL=f"postgresql://gm:swordfish@127.0.0.1:{postgres.free_port()}/games") as server:
        line = only_line(server.run("serve", "--port", 0))
    assert re.match("Cannot use the PostgreSQL database games: .*refused", line)
    assert "swordfish" not in line


def test_a_wrong_setting_gives_one_line():
    with instance(GRIMUAR_ACTIONS_PER_MINUTE="many") as server:
        assert "GRIMUAR_ACTIONS_PER_MINUTE must be a whole number" in only_line(server.run("serve", "--port", 0))


def test_workers_are_refused_on_sqlite(on_sqlite):
    assert "needs PostgreSQL" in only_line(on_sqlite.run("serve", "--port", 0, "--workers", 2))


def test_the_lan_flag_answers_to_any_name_and_says_what_to_open(unstarted):
    unstarted.start("--lan")
    assert re.search(r"On this network, open http://|on no network yet", unstarted.output)
    assert unstarted.visitor().get("/accounts/login/", {"Host": f"laptop.local:{unstarted.port}"}).status == 200


def test_the_home_network_comes_first_among_the_addresses(monkeypatch):
    addresses = ["127.0.0.1", "172.17.0.1", "169.254.3.4", ("fe80::1", 0, 2), "192.168.1.20"]
    adapter = ifaddr.Adapter("all", "all", [ifaddr.IP(address, 24, "all") for address in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert network.greeting("0.0.0.0", 8000)[1:] == [
        "On this network, open http://192.168.1.20:8000/",
        "On this network, open http://172.17.0.1:8000/",
    ]


def test_deployment_checks_are_clean_with_an_https_address():
    with instance(GRIMUAR_PUBLIC_URL="https://games.example.org") as server:
        done = server.run("check", "--deploy", "--fail-level", "WARNING")
    assert done.stdout + done.stderr == "System check identified no issues (0 silenced).\n"
