import pytest
from django.test import Client
from pytest_django.asserts import assertContains

from grimuar.accounts.models import Token

pytestmark = pytest.mark.django_db

RUSSIAN = {"Accept-Language": "ru"}


def test_a_missing_page():
    assertContains(Client(headers=RUSSIAN).get("/nothing/"), "Эта страница вырвана", status_code=404)


def test_an_unreadable_request(rogues):
    assertContains(rogues.client().get(f"{rogues.url}log", {"before": "x"}), "Unreadable runes", status_code=400)


def test_a_page_that_is_not_the_members_own(rogues):
    hero = rogues.character(by="player")
    response = rogues.client("other").get(f"{hero.get_absolute_url()}portrait")
    assertContains(response, "This door is locked", status_code=403)


def test_a_foreign_host_name(client, settings):
    settings.ALLOWED_HOSTS = ["example.org"]
    assertContains(client.get("/accounts/login/"), "Unreadable runes", status_code=400)


def test_a_form_without_its_cookie():
    response = Client(enforce_csrf_checks=True).post("/accounts/login/")
    assertContains(response, "This form has gone stale", status_code=403)


def crash(*_arguments):
    raise RuntimeError("a detail for the log alone")


def test_a_crash_on_a_page_needs_no_database(rogues, monkeypatch):
    client = rogues.client()
    client.raise_request_exception = False
    monkeypatch.setattr("django.contrib.auth.get_user", crash)

    response = client.get("/")
    assertContains(response, "The spell misfired", status_code=500)
    assert "detail for the log" not in response.text


def test_a_crash_in_the_api_is_json(monkeypatch):
    monkeypatch.setattr(Token.objects, "owner_of", crash)
    response = Client(raise_request_exception=False).get("/api/v1/campaigns", headers={"Authorization": "Bearer x"})
    assert response.status_code == 500
    assert response.json().keys() == {"error", "fields"}
