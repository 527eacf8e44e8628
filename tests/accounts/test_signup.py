from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from grimuar.accounts.forms import SignUpForm
from grimuar.accounts.models import Signup, User

pytestmark = pytest.mark.django_db

PASSWORD = "ёжик в тумане"


@pytest.fixture
def invite_url(rogues):
    return rogues.campaign.invite.get_absolute_url()


def sign_up(name, client=None, *, password=PASSWORD, again=None, to="", address="127.0.0.1"):
    fields = {"username": name, "password1": password, "password2": again or password, "next": to}
    return (client or Client()).post("/accounts/signup/", fields, REMOTE_ADDR=address)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ёжик", "Ёжик"),
        ("  Ёжик \u00a0в тумане ", "Ёжик в тумане"),
        ("Е\u0308жик", "Ёжик"),
        ("Д'Арк ★", "Д'Арк ★"),
        ("я" * 100, "я" * 100),
    ],
)
def test_signing_up_signs_in(client, typed, name):
    assert sign_up(typed, client).url == "/"
    assert get_user(client).username == name


@pytest.mark.parametrize("name", ["Ёжик Два", "ёжик два", "ЁЖИК  ДВА", "Ежик Два"])
def test_a_name_is_taken_in_any_spelling(name):
    User.objects.create_user("Ёжик Два")
    assertContains(sign_up(name), "This name is taken", count=1)
    assert User.objects.count() == 1


def test_a_name_taken_at_the_last_moment_is_refused_too(monkeypatch):
    save = SignUpForm.save
    monkeypatch.setattr(
        SignUpForm, "save", lambda form, commit: User.objects.create_user("ёжик") and save(form, commit)
    )
    assertContains(sign_up("Ёжик"), "This name is taken")
    assert not Signup.objects.exists()


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        (" ", "required"),
        ("я" * 101, "at most 100"),
        ("Ёж\u200bик", "invisible"),
        ("Ёж\0ик", "Null characters"),
        ("...", "letter or digit"),
    ],
)
def test_an_unusable_name_is_refused(name, complaint):
    assertContains(sign_up(name), complaint)
    assert not User.objects.exists()


@pytest.mark.parametrize("passwords", [{"password": "ёж"}, {"password": "password"}, {"again": "Ёжик в тумане"}])
def test_a_bad_password_is_refused_and_the_name_is_kept(passwords):
    assertContains(sign_up("Ёжик", **passwords), 'value="Ёжик"')
    assert not User.objects.exists()


@pytest.mark.parametrize("elsewhere", ["https://example.org/", "//example.org/", "javascript:alert(1)", "http://["])
def test_next_stays_on_this_site(elsewhere):
    assert sign_up("Ёжик", to=elsewhere).url == "/"


def test_an_invite_link_leads_through_sign_up_and_back(client, rogues, invite_url):
    page = client.get(invite_url, follow=True)
    assertContains(page, rogues.campaign.name)
    assertContains(page, f'name="next" value="{invite_url}"')
    assert sign_up("Новичок", client, to=invite_url).url == invite_url


def test_an_invite_only_site_admits_nobody_without_a_live_invite(client, settings, invite_url):
    settings.INVITE_ONLY = True
    assertNotContains(client.get("/accounts/login/"), "/accounts/signup/")
    for to in ("", "/", "/invite/made-up/", "/invite/%00/"):
        assertContains(sign_up("Новичок", to=to), "invitation", status_code=403)
    assert not User.objects.named("Новичок").exists()

    assert sign_up("Новичок", to=invite_url).url == invite_url


def test_an_address_has_only_so_many_sign_ups_an_hour(settings):
    settings.SIGNUPS_PER_HOUR = 2
    sign_up("Ёжик", password="short")
    assert [sign_up(name).status_code for name in ("Один", "Два", "Три")] == [302, 302, 429]
    assert not User.objects.named("Три").exists()
    assert sign_up("Сосед", address="127.0.0.2").status_code == 302

    Signup.objects.update(time=timezone.now() - timedelta(minutes=61))
    assert sign_up("Три").status_code == 302


def test_zero_turns_the_limit_off(settings):
    settings.SIGNUPS_PER_HOUR = 0
    assert sign_up("Ёжик").status_code == 302
