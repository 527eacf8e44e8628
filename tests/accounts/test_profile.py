import pytest
from django.contrib.auth import get_user
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from grimuar.accounts.models import Token, User


@pytest.fixture(autouse=True)
def user(db, client):
    user = User.objects.create_user("Ёжик", "старый пароль")
    client.force_login(user)
    return user


def test_a_token_is_shown_once_and_stored_only_as_a_hash(client, user):
    page = client.post("/accounts/profile/", {"label": "Бот форума"})
    secret = page.context["secret"]

    assertContains(page, secret)
    assert "no-store" in page["Cache-Control"]
    assert Token.objects.owner_of(secret) == user
    assert secret not in str(Token.objects.values().get())
    assertNotContains(client.get("/accounts/profile/"), secret)


def test_a_token_needs_a_label(client):
    assertContains(client.post("/accounts/profile/", {"label": " "}), "required")
    assert not Token.objects.exists()


def test_only_its_owner_revokes_a_token(client, user):
    other = User.objects.create_user("Сосед")
    mine, theirs = Token.objects.issue(user, "бот"), Token.objects.issue(other, "бот")
    for token in Token.objects.all():
        client.post(f"/accounts/tokens/{token.pk}/revoke/")
    assert Token.objects.owner_of(mine) is None
    assert Token.objects.owner_of(theirs) == other


def change_password(client, old):
    fields = {"old_password": old, "new_password1": "новый пароль", "new_password2": "новый пароль"}
    return client.post("/accounts/password/", fields, follow=True)


def test_a_new_password_signs_the_other_devices_out(client, user):
    phone = Client()
    phone.force_login(user)
    assertContains(change_password(client, "старый пароль"), "The password is changed")
    assert get_user(client).check_password("новый пароль")
    assert get_user(phone).is_anonymous


def test_a_new_password_needs_the_old_one(client):
    change_password(client, "мимо")
    assert get_user(client).check_password("старый пароль")
