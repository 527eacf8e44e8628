from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains

from grimuar.accounts.models import User

PASSWORD = "ёжик в тумане"


@pytest.fixture(autouse=True)
def user(db):
    return User.objects.create_user("Ёжик Два", PASSWORD)


def sign_in(name="Ёжик Два", password=PASSWORD, client=None, *, to="", address="127.0.0.1"):
    fields = {"username": name, "password": password, "next": to}
    return (client or Client()).post("/accounts/login/", fields, REMOTE_ADDR=address)


@pytest.mark.parametrize("name", ["Ёжик Два", "ёжик два", " ЕЖИК  ДВА "])
def test_any_spelling_of_the_name_signs_in(client, user, name):
    assert sign_in(name, client=client, to="/accounts/profile/").url == "/accounts/profile/"
    assert get_user(client) == user


@pytest.mark.parametrize("name", ["Ёжик Два", "Никто"])
def test_a_wrong_password_and_an_unknown_name_get_one_answer(name):
    assertContains(sign_in(name, "мимо"), "Wrong name or password")


def test_only_a_post_signs_out(client, user):
    client.force_login(user)
    assert client.get("/accounts/logout/").status_code == 405
    assert get_user(client) == user
    client.post("/accounts/logout/")
    assert get_user(client).is_anonymous


def test_guessing_locks_one_name_at_one_address_for_a_while(settings):
    settings.AXES_FAILURE_LIMIT = 3
    User.objects.create_user("Сосед", PASSWORD)
    for spelling in ("Ёжик Два", "ёжик два", "ЕЖИК ДВА"):
        sign_in(spelling, "мимо")

    assertContains(sign_in(), "15 minutes", status_code=429)
    assert sign_in("Сосед").status_code == 302
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))
    assert sign_in().status_code == 302


def test_a_guesser_does_not_lock_the_owner_out(settings):
    settings.AXES_FAILURE_LIMIT = 1
    assert sign_in(password="мимо", address="127.0.0.2").status_code == 429
    assert sign_in().status_code == 302


def test_a_mistyped_password_is_not_stored():
    sign_in(password="ёжик в туман")
    assert "туман" not in AccessAttempt.objects.get().post_data


def test_the_language_follows_the_browser_until_one_is_chosen():
    client = Client(headers={"Accept-Language": "ru-RU,ru;q=0.9,en;q=0.8"})
    assertContains(client.get("/accounts/login/"), "Войти")
    assertContains(
        client.post("/accounts/language/", {"language": "en", "next": "/accounts/login/"}, follow=True), "Sign in"
    )


def test_a_next_that_leads_back_to_signing_in_leads_home(client):
    assert sign_in(client=client, to="/accounts/login/").url == "/"
    assert client.get("/accounts/login/?next=/accounts/login/").url == "/"
