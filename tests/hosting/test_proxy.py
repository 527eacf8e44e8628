import socket
import sys
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from django.templatetags.static import static
from websockets import InvalidStatus

from grimuar.accounts.models import Signup
from grimuar.hosting.bodies import MB
from tests.hosting.game import Game, hear
from tests.hosting.nginx import NAME, PROGRAM, Outsider, nginx
from tests.server import running
from tests.visitor import Visitor

pytestmark = pytest.mark.skipif(not PROGRAM or sys.platform != "linux", reason="needs nginx on Linux")


def signup_addresses():
    return list(Signup.objects.values_list("address", flat=True))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with ExitStack() as stack:
        # The ports are held while the app starts, so that nothing else is given one of them.
        with socket.create_server(("127.0.0.1", 0)) as http, socket.create_server(("127.0.0.1", 0)) as https:
            http_port, https_port = http.getsockname()[1], https.getsockname()[1]
            url = f"https://{NAME}:{https_port}"
            app = stack.enter_context(running(GRIMUAR_PUBLIC_URL=url, GRIMUAR_SIGNUPS_PER_HOUR="30"))
        trust = stack.enter_context(nginx(folder, http_port=http_port, https_port=https_port, app_port=app.port))

        def visitor(name=None):
            return Outsider(https_port, trust, app.visitor(name).account)

        yield SimpleNamespace(url=url, app=app, http_port=http_port, visitor=visitor)


def test_signing_up_gives_a_secure_cookie_and_counts_against_the_real_address(site):
    form = urlencode({"username": "Ёжик", "password1": "в тумане лошадка", "password2": "в тумане лошадка"})
    headers = {"Origin": site.url, "Content-Type": "application/x-www-form-urlencoded", "X-Forwarded-For": "192.0.2.1"}
    answer = site.visitor().request("POST", "/accounts/signup/", form, headers)
    assert answer.status == 302
    assert all("; Secure" in cookie for cookie in answer.headers.get_all("Set-Cookie"))
    assert "max-age" in answer.headers["Strict-Transport-Security"]
    assert site.app.call(signup_addresses) == [Outsider.address]


def test_a_roll_reaches_an_open_page_and_links_to_the_public_address(site):
    game = Game(site)
    with game.player.watch(game.id) as socket:
        event = game.do("roll", formula="1d20").json
        hear(socket, event["number"])
    assert event["url"].startswith(f"{site.url}/")
    assert game.player.get(f"/campaigns/{game.id}/").status == 200
    with pytest.raises(InvalidStatus, match="403"), game.player.watch(game.id, origin="https://elsewhere.example"):
        pass


def test_static_files_come_through_compressed(site):
    answer = site.visitor().get(static("css/app.css"), {"Accept-Encoding": "gzip"})
    assert (answer.status, answer.headers["Content-Encoding"]) == (200, "gzip")


def test_the_app_and_not_the_proxy_limits_a_body(site):
    assert "1 MB" in site.visitor().request("POST", "/api/v1/campaigns", b"x" * 3 * MB).json["error"]
    assert site.visitor().request("POST", "/api/v1/import", b"x" * 3 * MB).status != 413


def test_plain_http_is_sent_to_https(site):
    assert Visitor(site.http_port).get("/", {"Host": NAME}).headers["Location"] == f"https://{NAME}/"
    assert site.app.visitor().get("/accounts/login/").headers["Location"] == f"{site.url}/accounts/login/"


def test_another_name_is_refused(site):
    assert site.visitor().get("/accounts/login/", {"Host": "elsewhere.example"}).status == 400
