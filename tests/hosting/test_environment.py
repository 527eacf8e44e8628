import re
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from grimuar.settings import environment
from tests.server import ROOT


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://games.example.org", "https://games.example.org"),
        (" HTTPS://Games.Example.org:443/\r\n", "https://games.example.org"),
        ("http://games.example.org:8080", "http://games.example.org:8080"),
        ("https://пример.example", "https://xn--e1afmkfd.example"),
        ("http://[::1]:8000/", "http://[::1]:8000"),
    ],
)
def test_the_public_address_is_read_as_a_browser_writes_it(monkeypatch, typed, origin):
    monkeypatch.setenv("GRIMUAR_PUBLIC_URL", typed)
    assert environment.public_url() == origin


@pytest.mark.parametrize("typed", ["example.org", "ftp://example.org", "https://example.org/games", "https://a:b"])
def test_a_public_address_that_cannot_work_is_refused(monkeypatch, typed):
    monkeypatch.setenv("GRIMUAR_PUBLIC_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="GRIMUAR_PUBLIC_URL must look like"):
        environment.public_url()


@pytest.mark.parametrize("typed", ["mysql://gm:swordfish@db/games", "postgresql://gm:swordfish@db", "postgres://a:b/c"])
def test_a_wrong_database_address_is_refused_without_repeating_it(monkeypatch, typed):
    monkeypatch.setenv("DATABASE_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must look like") as refusal:
        environment.database(Path())
    assert "swordfish" not in str(refusal.value)


@pytest.mark.parametrize(("typed", "value"), [("1", True), (" True ", True), ("OFF", False), ("", False)])
def test_a_flag_is_read_in_any_case(monkeypatch, typed, value):
    monkeypatch.setenv("GRIMUAR_INVITE_ONLY", typed)
    assert environment.flag("GRIMUAR_INVITE_ONLY") is value


def test_postgresql_gets_no_startup_options_which_pgbouncer_would_refuse(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql://gm@127.0.0.1/games")
    assert "options" not in environment.database(Path())["OPTIONS"]


def test_compose_passes_on_every_setting_but_the_data_folder():
    documented = re.findall(r"\| `(GRIMUAR_\w+)`", (ROOT / "docs/hosting.md").read_text(encoding="utf-8"))
    passed = re.findall(r"(GRIMUAR_\w+): \$\{\1:-", (ROOT / "compose.yaml").read_text())
    assert {*passed, "GRIMUAR_DATA"} == set(documented)


def test_the_documented_nginx_waits_for_a_long_import():
    assert "    proxy_read_timeout 1h;" in (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def test_an_unclear_flag_is_not_guessed(monkeypatch):
    monkeypatch.setenv("GRIMUAR_INVITE_ONLY", "да")
    with pytest.raises(ImproperlyConfigured, match="must be 1 or 0"):
        environment.flag("GRIMUAR_INVITE_ONLY")
