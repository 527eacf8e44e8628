"""A push service on loopback, and a browser that subscribes at it."""

import json
import os
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.test import Client
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from grimuar.notices import client
from grimuar.notices.push import addresses


class Service(HTTPServer):
    """Gives its `answer` to every push. A status of None hangs up."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pushes = []
        self.answer(201)

    def answer(self, status, headers=None, body=""):
        self.reply = status, headers or {}, body.encode()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.pushes.append(self)
        status, headers, body = self.server.reply
        if status is None:
            return
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def serving():
    with Service() as service:
        threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        yield service
        service.shutdown()


def admit_only(monkeypatch, origin):
    """Put a stand-in in place of the known services, so that no test can reach a real one."""
    monkeypatch.setattr(addresses, "is_known_service", lambda endpoint: endpoint.startswith(f"{origin}/"))
    monkeypatch.setenv("no_proxy", "*")
    client._client.cache_clear()


class Browser(Client):
    def __init__(self, user, endpoint, **options):
        super().__init__(**options)
        self.force_login(user)
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": endpoint,
            "public_key": urlsafe_base64_encode(point),
            "secret": urlsafe_base64_encode(self._secret),
        }

    def subscribe(self, **changes):
        return self.post(reverse("push:subscribe"), self.subscription | changes).status_code

    def renew(self, **changes):
        return self.post(reverse("push:renew"), self.subscription | changes).status_code

    def read(self, push):
        return json.loads(http_ece.decrypt(push.body, private_key=self._key, auth_secret=self._secret))
