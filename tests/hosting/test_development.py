"""`grimuar serve --dev`, run on a copy of the source that the tests may edit."""

import re
import shutil
import sys
from contextlib import suppress

import pytest

from tests.hosting.test_serve import only_line
from tests.server import ROOT, instance, wait_until

FOLDERS = ("campaign", "grimuar", "rules", "sheets", "static", "templates")
SIGN_IN = "/accounts/login/"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder)
    return copy


@pytest.fixture(scope="module")
def visitor(source):
    with instance(PYTHONPATH=str(source)) as server:
        server.command = [sys.executable, "-P", "-m", "grimuar"]  # -P keeps the checkout off the import path.
        yield server.start("--dev").visitor()
        assert server.stop() == 0


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def eventually(condition):
    def holds():
        with suppress(ConnectionError):  # A restart may drop the request.
            return condition()

    wait_until(holds)


def test_a_changed_template_shows_even_inside_a_cached_fragment(visitor, source):
    assert "Just added" not in visitor.get(SIGN_IN).text
    append(source / "templates/masthead.html", "Just added")
    eventually(lambda: "Just added" in visitor.get(SIGN_IN).text)


def test_changed_styles_get_a_new_address(visitor, source):
    def stylesheet():
        return re.search(r'href="([^"]+/app\.css)"', visitor.get(SIGN_IN).text)[1]

    before = stylesheet()
    append(source / "static/css/base.css", ".just-added { color: red }")
    eventually(lambda: stylesheet() != before)
    assert ".just-added" in visitor.get(stylesheet()).text


def test_changed_code_runs_and_its_error_gets_a_debug_page(visitor, source):
    assert "Django tried these URL patterns" in visitor.get("/broken").text
    append(source / "grimuar/urls.py", 'urlpatterns.append(path("broken", lambda request: 1 / 0))\n')
    eventually(lambda: visitor.get("/broken").status == 500)
    assert "ZeroDivisionError" in visitor.get("/broken").text


def test_another_name_for_this_machine_learns_nothing(visitor):
    answer = visitor.get(SIGN_IN, {"Host": "games.example.org"})
    assert (answer.status, answer.text) == (400, "")


def test_without_the_flag_there_is_no_debug_page(server):
    answer = server.visitor().get("/broken")
    assert answer.status == 404
    assert "URL patterns" not in answer.text


@pytest.mark.parametrize(
    ("options", "env", "named"),
    [
        (["--lan"], {}, "--lan"),
        (["--host", "::"], {}, "--host"),
        (["--workers", 2], {}, "--workers"),
        ([], {"GRIMUAR_PUBLIC_URL": "https://games.example.org"}, "GRIMUAR_PUBLIC_URL"),
        ([], {"FORWARDED_ALLOW_IPS": "*"}, "FORWARDED_ALLOW_IPS"),
    ],
)
def test_whatever_would_open_it_to_others_is_refused_in_one_line(options, env, named):
    with instance(DATABASE_URL="", **env) as server:
        # No such port exists, so even a broken guard opens nothing.
        line = only_line(server.run("serve", "--dev", "--port", 70_000, *options))
    assert re.search(f"for this machine alone. Drop .*{named}", line)
