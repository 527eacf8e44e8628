"""Someone who talks to a real server without a browser: over HTTP, the JSON API and sockets."""

import gzip
import json
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from urllib.parse import urlencode

from django.test import Client
from websockets.sync.client import connect

CSRF_TOKEN = "t" * 32


@dataclass(frozen=True)
class Account:
    id: int
    name: str
    session: str
    token: str


def make_account(name):
    """Runs through `Server.call`."""
    from grimuar.accounts.models import Token, User

    user = User.objects.named(name).first() or User.objects.create_user(name)
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return Account(user.pk, name, client.cookies["sessionid"].value, Token.objects.issue(user, "Tests"))


@dataclass(frozen=True)
class Answer:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self):
        return (gzip.decompress(self.body) if self.headers["Content-Encoding"] == "gzip" else self.body).decode()

    @property
    def json(self):
        return json.loads(self.text)


class Visitor:
    """Each request has its own connection, so threads may share a visitor, and a restart does not disturb it."""

    def __init__(self, port, account=None):
        self.port = port
        self.account = account
        self.cookie = f"csrftoken={CSRF_TOKEN}" + (f"; sessionid={account.session}" if account else "")

    def connection(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=60)

    def request(self, method, path, body=None, headers=None):
        with closing(self.connection()) as connection:
            connection.request(method, path, body, {"Cookie": self.cookie, "X-CSRFToken": CSRF_TOKEN} | (headers or {}))
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def api(self, path, body=None, key=None):
        """GET a route under /api/v1/, or POST `body` to it."""
        headers = {"Authorization": f"Bearer {self.account.token}", "Content-Type": "application/json"}
        if body is None:
            return self.get(f"/api/v1/{path}", headers)
        if key:
            headers["Idempotency-Key"] = key
        return self.request("POST", f"/api/v1/{path}", json.dumps(body), headers)

    def press(self, campaign_id, action, **fields):
        """Post an action as a button on a page does."""
        headers = {"HX-Request": "true", "Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", f"/campaigns/{campaign_id}/actions/{action}", urlencode(fields), headers)

    def watch(self, campaign_id, **options):
        """The campaign's socket, opened as its page would open it."""
        return connect(
            f"ws://127.0.0.1:{self.port}/ws/campaigns/{campaign_id}",
            additional_headers={"Cookie": self.cookie},
            **{"origin": f"http://127.0.0.1:{self.port}", "proxy": None, "open_timeout": 60} | options,
        )
