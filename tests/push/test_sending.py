import json
import re
import time

import pytest
from django.urls import reverse
from django.utils.http import http_date, urlsafe_base64_decode
from py_vapid import Vapid

from grimuar.notices.channel import Gone, Later, Message, Refused
from grimuar.notices.models import Recipient
from grimuar.notices.push import addresses
from grimuar.notices.push.channel import PUSH

NOTICE = Message("Склеп", "Ждут проверку Ловкости", "https://games.example/campaigns/1/?at=2#request-3")


def send(message=NOTICE):
    PUSH.deliver(Recipient.objects.get(), message)


def test_the_browser_can_read_a_push_and_the_service_cannot(service, phone):
    send()
    [push] = service.pushes
    assert phone.read(push) == {"title": NOTICE.title, "body": NOTICE.body, "url": "/campaigns/1/?at=2#request-3"}
    assert NOTICE.title.encode() not in push.body
    assert (push.headers["Content-Encoding"], push.headers["TTL"]) == ("aes128gcm", "259200")


def test_a_push_is_signed_with_the_key_that_browsers_are_given(service, phone, settings):
    settings.PUBLIC_URL = "https://games.example:8443"
    given = phone.post(reverse("push:key")).text
    send()
    header = service.pushes[0].headers["Authorization"]
    claims, key = re.fullmatch(r"vapid t=[\w-]+\.([\w-]+)\.[\w-]+,k=([\w-]+)", header).groups()
    claims = json.loads(urlsafe_base64_decode(claims))
    assert Vapid.verify(header)
    assert key == given == phone.post(reverse("push:key")).text
    assert (claims["aud"], claims["sub"]) == (service.url, "https://games.example")
    assert 5 * 3600 < claims["exp"] - time.time() <= 12 * 3600


@pytest.mark.parametrize("letter", ["я", "🐉", "\x01"])
def test_a_long_notice_is_cut_to_what_every_browser_takes(service, phone, letter):
    send(Message(letter * 500, letter * 5000, NOTICE.url))
    assert len(service.pushes[0].body) <= 2700
    assert phone.read(service.pushes[0])["body"].endswith(f"{letter}…")


@pytest.mark.parametrize(
    ("status", "outcome"),
    [
        *[(status, Gone) for status in (404, 410)],
        *[(status, Later) for status in (429, 500, 503, None)],
        *[(status, Refused) for status in (400, 401, 403, 413, 301, 307)],
    ],
)
def test_each_failure_has_its_outcome_and_no_redirect_is_followed(service, phone, status, outcome):
    service.answer(status, {"Location": f"{service.url}/elsewhere"}, phone.subscription["endpoint"])
    with pytest.raises(outcome) as failure:
        send()
    assert len(service.pushes) == 1
    assert "secret-of-the-phone" not in str(failure.value)


def test_apples_reason_is_passed_on(service, phone):
    service.answer(403, body='{"reason":"BadJwtToken"}')
    with pytest.raises(Refused, match="HTTP 403 BadJwtToken"):
        send()


@pytest.mark.parametrize(
    ("header", "seconds"), [("120", 120), ("soon", 0), ("9" * 400, 86400), (None, 600)], ids=range(4)
)
def test_a_busy_service_says_how_long_to_wait(service, phone, header, seconds):
    service.answer(429, {"Retry-After": header or http_date(time.time() + seconds)})
    with pytest.raises(Later) as failure:
        send()
    assert failure.value.seconds == pytest.approx(seconds, rel=0.1)


def test_a_stored_address_is_checked_again_before_it_is_called(service, phone, monkeypatch):
    monkeypatch.setattr(addresses, "is_known_service", lambda endpoint: False)
    with pytest.raises(Gone):
        send()
    assert service.pushes == []


@pytest.mark.parametrize("is_changed_here", [True, False])
def test_a_new_password_stops_the_devices_that_it_signs_out(service, phone, user, client, is_changed_here):
    client.force_login(user)
    passwords = {"old_password": "a long password", "new_password1": "a new phrase", "new_password2": "a new phrase"}
    assert (phone if is_changed_here else client).post(reverse("password_change"), passwords).status_code == 302
    phone.renew()
    if is_changed_here:
        send()
    else:
        with pytest.raises(Gone):
            send()
    assert len(service.pushes) == is_changed_here
