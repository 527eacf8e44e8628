"""Only a private chat that the account's owner has vouched for gets a password reset."""

import re

import pytest
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from grimuar.accounts.models import RecoveryCode, Token, User
from grimuar.notices import outbox
from grimuar.notices.models import Letter, Recipient, Via
from grimuar.notices.telegram import poller
from tests.accounts.test_recovery import CODE, NAME, NEW, PASSWORD, recover, send


@pytest.fixture
def user(db):
    return User.objects.create_user(NAME, PASSWORD)


@pytest.fixture
def owner(user, client):
    client.force_login(user)
    return client


@pytest.fixture
def start(telegram):
    def open_link(url, **chat):
        offset = len(telegram.updates) + 1
        telegram.type(f"/start {url.split('=')[1]}", **chat)
        poller.poll(offset)

    return open_link


def by_token(user):
    headers = {"Authorization": f"Bearer {Token.objects.issue(user, 'a')}"}
    return Client().post(reverse("api:link_telegram"), {}, "application/json", headers=headers).json()["url"]


def by_profile(owner):
    return owner.post(reverse("link_telegram"))["HX-Redirect"]


def sent_code():
    Letter.objects.all().delete()
    send()
    letter = Letter.objects.first()
    return letter and re.search(CODE, letter.text)[0]


def test_a_chat_linked_by_a_token_gets_no_reset_until_the_password_allows_it(user, owner, start, after):
    start(by_token(user))
    assert len(after(seconds=1)) == 1
    allow = reverse("allow_chat_recovery", args=[Recipient.objects.get().pk])
    assertContains(owner.get(reverse("profile")), allow)
    assertContains(owner.post(allow, {"password": "мимо"}), "not your password", status_code=400)
    (stranger := Client()).force_login(User.objects.create_user("GM", NEW))
    assert stranger.post(allow, {"password": NEW}).status_code == 404
    assert not sent_code()
    assert not RecoveryCode.objects.exists()
    assertNotContains(owner.post(allow, {"password": PASSWORD}, follow=True), allow)
    assert recover(sent_code()).status_code == 302


def test_trust_stays_with_the_chat_that_the_profile_linked(user, owner, start):
    start(by_profile(owner))
    start(by_token(user))
    assert recover(sent_code()).status_code == 302
    assert sent_code()
    start(by_token(user), chat=43)
    assert not sent_code()


def test_a_new_password_ends_the_trust_of_a_chat_and_of_an_unused_link(owner, start):
    start(by_profile(owner))
    unused = by_profile(owner)
    owner.post(reverse("password_change"), {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW})
    assert not sent_code()
    start(unused, chat=43)
    assert Recipient.objects.get().address == "43"
    assert not sent_code()


def test_a_group_is_never_linked_and_never_gets_a_reset(user, owner, start):
    url = by_profile(owner)
    for kind in ("group", "supergroup", "channel"):
        start(url, chat=-5, kind=kind)
    assert not Recipient.objects.exists()
    outbox.enrol(user, Via.TELEGRAM, "-5", language="en", origin="", recovers=True)
    assert not sent_code()
