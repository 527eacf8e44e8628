import pytest

from grimuar.accounts.models import User
from tests.push.service import Browser, admit_only, serving


@pytest.fixture
def service(monkeypatch):
    with serving() as stand_in:
        admit_only(monkeypatch, stand_in.url)
        yield stand_in


@pytest.fixture
def user(db):
    return User.objects.create_user("Вера", "a long password")


@pytest.fixture
def phone(service, user):
    """A browser that has subscribed."""
    agent = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
    browser = Browser(user, f"{service.url}/secret-of-the-phone", headers={"User-Agent": agent})
    assert browser.subscribe() == 201
    return browser
