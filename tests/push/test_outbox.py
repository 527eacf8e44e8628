"""From the profile's test button to the service, through the sender."""

import logging

import pytest
from django.urls import reverse
from django.utils import timezone

from grimuar.notices import sender
from grimuar.notices.models import Recipient


@pytest.fixture(autouse=True)
def _test_notice(phone):
    phone.post(reverse("test_notice", args=[Recipient.objects.get().pk]))


def test_a_notice_outlasts_a_busy_service_and_then_arrives_once(service, phone):
    service.answer(429, {"Retry-After": "600"})
    sender.send_due()
    sender.send_due()
    assert len(service.pushes) == 1

    service.answer(201)
    Recipient.objects.update(not_before=timezone.now())
    sender.send_due()
    sender.send_due()
    assert len(service.pushes) == 2
    assert "This is a test" in phone.read(service.pushes[1])["body"]


def test_a_dead_subscription_turns_itself_off_and_the_profile_says_so(service, phone):
    service.answer(410)
    sender.send_due()
    assert "the subscription has ended" in phone.get(reverse("profile")).text


def test_a_refusal_is_logged_without_the_endpoint_and_not_tried_again(service, phone, caplog):
    service.answer(403, body=phone.subscription["endpoint"])
    with caplog.at_level(logging.WARNING):
        sender.send_due()
    Recipient.objects.update(not_before=timezone.now())
    sender.send_due()
    assert len(service.pushes) == 1
    assert "403" in caplog.text
    assert "secret-of-the-phone" not in caplog.text
