"""Web Push against web-push-testing, which checks the signature and decrypts with code that is not ours."""

import json
import subprocess
from pathlib import Path

import httpx
import pytest
from django.urls import reverse

from grimuar.accounts.models import User
from grimuar.notices.channel import Gone, Message
from grimuar.notices.models import Recipient
from grimuar.notices.push.channel import PUSH
from tests.push.service import admit_only


@pytest.fixture
def peer(monkeypatch):
    with subprocess.Popen(
        ["node", Path(__file__).with_name("push_service.cjs")], stdout=subprocess.PIPE, text=True
    ) as node:
        try:
            url = node.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            admit_only(monkeypatch, url)
            with httpx.Client(base_url=url, trust_env=False) as service:
                yield service
        finally:
            node.kill()


def test_a_notice_is_accepted_and_read_until_the_subscription_expires(db, client, peer):
    client.force_login(User.objects.create_user("Вера"))
    options = {"userVisibleOnly": "true", "applicationServerKey": client.post(reverse("push:key")).text}
    made = peer.post("/subscribe", json=options).json()["data"]
    fields = {"endpoint": made["endpoint"], "public_key": made["keys"]["p256dh"], "secret": made["keys"]["auth"]}
    assert client.post(reverse("push:subscribe"), fields).status_code == 201
    notice = Message("Склеп", "Ваш ход", "/campaigns/1/")

    PUSH.deliver(Recipient.objects.get(), notice)
    [text] = peer.post("/get-notifications", json={"clientHash": made["clientHash"]}).json()["data"]["messages"]
    assert json.loads(text) == {"title": "Склеп", "body": "Ваш ход", "url": "/campaigns/1/"}

    peer.post(f"/expire-subscription/{made['clientHash']}")
    with pytest.raises(Gone):
        PUSH.deliver(Recipient.objects.get(), notice)
