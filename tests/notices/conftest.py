from datetime import timedelta

import pytest
from django.utils import timezone

from grimuar.notices import client, sender
from grimuar.notices.telegram import linking
from tests.notices.telegram import TOKEN, stand_in


@pytest.fixture(autouse=True)
def telegram(settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    client._client.cache_clear()
    linking.bot_name.cache_clear()
    with stand_in() as service:
        settings.TELEGRAM_TOKEN, settings.TELEGRAM_API, settings.NOTICE_DELAY = TOKEN, service.url, 120
        yield service


@pytest.fixture
def after(telegram, monkeypatch):
    """Let time pass, run the sender, and return what it sent."""

    def run(**time):
        now, before = timezone.now() + timedelta(**time), len(telegram.sent)
        monkeypatch.setattr(timezone, "now", lambda: now)
        sender.send_due()
        return telegram.sent[before:]

    return run
