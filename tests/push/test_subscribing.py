import pytest
from django.conf import settings
from django.urls import reverse

from grimuar.accounts.models import User
from grimuar.notices.models import PushKey, Recipient
from grimuar.notices.push.views import MAX_BROWSERS
from tests.permissions.stage import no_writes
from tests.push.service import Browser


@pytest.fixture
def other(db):
    return User.objects.create_user("Глеб", "another password")


def test_the_profile_names_the_browser_and_shows_no_secret(phone):
    phone.post(reverse("push:key"))
    page = phone.get(reverse("profile")).text
    assert "Firefox, Android" in page
    secrets = [*phone.subscription.values(), *Recipient.objects.get().keys.values(), PushKey.objects.get().pem[30:60]]
    assert [secret for secret in secrets if secret in page] == []


def test_only_a_subscribed_browser_loads_the_script_on_every_page(phone, user, client):
    client.force_login(user)
    assert ["push.js" in each.get(reverse("home")).text for each in (phone, client)] == [True, False]


@pytest.mark.parametrize(
    "flaw",
    [
        {"endpoint": "https://push.example/abc"},
        {"endpoint": ""},
        {"public_key": "B" * 87},
        {"secret": "я"},
        {"secret": "AA"},
    ],
)
def test_a_bad_subscription_changes_nothing(phone, flaw):
    before = list(Recipient.objects.values())
    assert phone.subscribe(**flaw) == 400
    assert list(Recipient.objects.values()) == before


def test_renewing_writes_only_what_changed(service, phone):
    with no_writes():
        assert phone.renew() == 204
    before = Recipient.objects.get()
    assert phone.renew(endpoint=f"{service.url}/moved") == 204
    assert list(Recipient.objects.values_list("pk", "address")) == [(before.pk, f"{service.url}/moved")]


def test_renewing_does_not_undo_turning_off(phone):
    phone.post(reverse("turn_off_notices", args=[Recipient.objects.get().pk]))
    assert phone.renew() == 410
    assert not Recipient.objects.exists()
    assert "data-push-on" in phone.get(reverse("profile")).text


def test_a_dead_subscription_stays_off_until_the_user_makes_a_new_one(service, phone):
    Recipient.objects.update(is_gone=True)
    assert phone.renew() == 410
    assert "the subscription has ended" in phone.get(reverse("profile")).text
    assert phone.subscribe(endpoint=f"{service.url}/new") == 201
    assert "the subscription has ended" not in phone.get(reverse("profile")).text


def test_a_subscription_that_the_browser_dropped_is_shown_as_ended(phone):
    assert phone.post(reverse("push:renew")).status_code == 410
    assert "the subscription has ended" in phone.get(reverse("profile")).text


def test_signing_out_ends_the_subscription_of_that_browser_alone(service, phone, user):
    Browser(user, f"{service.url}/laptop").subscribe()
    phone.post(reverse("logout"))
    assert Recipient.objects.get().address == f"{service.url}/laptop"


@pytest.mark.parametrize(
    ("name", "password", "left"), [("Вера", "a long password", 1), ("Глеб", "another password", 0)]
)
def test_after_a_session_expires_only_its_owner_keeps_the_subscription(phone, other, name, password, left):
    del phone.cookies[settings.SESSION_COOKIE_NAME]
    assert phone.post(reverse("login"), {"username": name, "password": password}).status_code == 302
    assert Recipient.objects.count() == left


def test_an_endpoint_has_one_owner(phone, other):
    Browser(other, phone.subscription["endpoint"]).subscribe()
    assert Recipient.objects.get().user == other
    assert phone.renew() == 410


def test_a_user_has_only_so_many_browsers(service, phone, user):
    answers = [Browser(user, f"{service.url}/{number}").subscribe() for number in range(MAX_BROWSERS)]
    assert answers == [201] * (MAX_BROWSERS - 1) + [409]
    assert phone.subscribe(endpoint=f"{service.url}/again") == 201
    Recipient.objects.filter(address=f"{service.url}/again").update(is_gone=True)
    assert Browser(user, f"{service.url}/last").subscribe() == 201
    assert Recipient.objects.count() == MAX_BROWSERS
