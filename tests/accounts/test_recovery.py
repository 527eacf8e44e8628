import re
from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains

from grimuar.accounts.models import RecoveryAttempt, RecoveryCode, User
from grimuar.notices import outbox
from grimuar.notices.models import Letter, Via
from tests.accounts.test_login import PASSWORD, sign_in
from tests.factories import CampaignFactory

NAME, NEW = "Ёжик Два", "медвежонок и чай"
CODE, WRONG = r"\d{4}(?:-\d{4}){5}", "1" * 24
MAKE, RECOVER, SEND = "/accounts/recovery-code/", "/accounts/recover/", "/accounts/recover/telegram/"


@pytest.fixture(autouse=True)
def user(db):
    return User.objects.create_user(NAME, PASSWORD)


@pytest.fixture
def owner():
    sign_in(client=(client := Client()))
    return client


@pytest.fixture
def chat(user, settings):
    settings.TELEGRAM_TOKEN = "1:stand-in"
    return outbox.enrol(user, Via.TELEGRAM, "42", language="ru", origin="http://elsewhere.test", recovers=True)


def made_by(owner):
    return re.search(CODE, owner.post(MAKE, {"password": PASSWORD}).content.decode())[0]


def recover(code, name=NAME, password=NEW, client=None, address="127.0.0.1", **more):
    fields = {"username": name, "code": code, "new_password1": password, "new_password2": password, **more}
    return (client or Client()).post(RECOVER, fields, REMOTE_ADDR=address)


def send(name=NAME, address="127.0.0.1", **headers):
    return Client().post(SEND, {"username": name}, REMOTE_ADDR=address, headers=headers)


def alike(response):
    return response.status_code, re.sub(r"[A-Za-z0-9]{64}|Hedgehog|Nobody|Unlinked", "", response.content.decode())


def test_a_code_takes_the_password_is_shown_once_and_is_not_stored(owner):
    assertContains(owner.post(MAKE, {"password": "мимо"}), "not your password", status_code=400)
    assert not RecoveryCode.objects.exists()
    code = made_by(owner)
    kept = owner.get(MAKE).content.decode() + str(list(RecoveryCode.objects.values()))
    assert code not in kept
    assert code.replace("-", "") not in kept


def test_a_reset_signs_in_ends_other_sessions_lifts_the_lock_and_works_once(owner, user, client):
    assertContains(client.get("/accounts/login/"), RECOVER)
    code = made_by(owner)
    for _attempt in range(10):
        locked = sign_in(password="мимо")
    assertContains(locked, RECOVER, status_code=429)
    assert recover(code, " ежик  ДВА", client=client).url == "/"
    assert get_user(client) == user
    assert owner.get("/accounts/profile/").status_code == 302
    assert sign_in(password=NEW).status_code == 302
    assert recover(code, password="третий по счёту").status_code == 400


@pytest.mark.parametrize("sloppy", [{"-": ""}, {"-": " — "}, {"0": "О", "1": "l", "3": "З", "6": "б", "-": "\xa0"}])
def test_a_code_may_be_typed_sloppily(owner, sloppy):
    assert recover(f" «{made_by(owner).translate(str.maketrans(sloppy))}». ").status_code == 302


def test_a_slip_in_the_form_spends_nothing(owner):
    code = made_by(owner)
    assertContains(recover(code[:-1]), "Digits typed here: 23", status_code=400)
    assertContains(recover(code, password="password"), code, status_code=400)
    assertContains(recover(code, new_password2="другой пароль"), "didn’t match", status_code=400)
    assert not RecoveryAttempt.objects.exists()
    assert recover(code).status_code == 302


def test_a_code_opens_only_its_own_account_and_the_answer_hides_who_exists(owner):
    User.objects.create_user("Hedgehog")
    code = made_by(owner)
    assert alike(recover(code, "Hedgehog")) == alike(recover(code, "Nobody"))
    assert not User.objects.named("Hedgehog").get().has_usable_password()


def test_a_new_code_or_a_new_password_voids_the_old_code(owner):
    first, second = made_by(owner), made_by(owner)
    assert recover(first).status_code == 400
    fields = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    assertContains(owner.post("/accounts/password/", fields, follow=True), "Make a new one")
    assert recover(second).status_code == 400


def test_tries_are_limited_for_a_name_for_an_hour(owner):
    code = made_by(owner)
    assert {recover(WRONG, address=f"192.0.2.{each}").status_code for each in range(10)} == {400}
    assert (recover(code, "ежик два").status_code, RecoveryAttempt.objects.count()) == (429, 10)
    RecoveryAttempt.objects.update(time=timezone.now() - timedelta(minutes=61))
    assert recover(code).status_code == 302


def test_tries_are_limited_for_an_address():
    assert [recover(WRONG, f"Некто {each}").status_code for each in range(31)] == [400] * 30 + [429]
    assert recover(WRONG, address="192.0.2.1").status_code == 400


def test_telegram_gets_a_link_to_the_public_address_in_the_chats_language(chat, settings, client):
    settings.PUBLIC_URL = "http://grimuar.test"
    send(Host="localhost")
    text = Letter.objects.get(recipient=chat).text
    assert "новый пароль" in text
    form = client.get(re.search(r"http://grimuar\.test(\S+)", text)[1]).context["form"]
    assert recover(form["code"].value(), form["username"].value()).status_code == 302


def test_with_no_public_address_telegram_gets_a_code_that_expires(chat):
    send(), send()
    first, second = (letter.text for letter in Letter.objects.all())
    assert "http" not in first
    RecoveryCode.objects.filter(pk=RecoveryCode.objects.latest("pk").pk).update(expires=timezone.now())
    assert recover(re.search(CODE, second)[0]).status_code == 400
    assert recover(re.search(CODE, first)[0]).status_code == 302


def test_sending_answers_alike_for_every_name_and_is_limited(chat):
    outbox.enrol(User.objects.create_user("Hedgehog"), Via.TELEGRAM, "43", language="en", origin="", recovers=True)
    User.objects.create_user("Unlinked")
    for status in (200, 200, 200, 429):
        answers = {alike(send(name)) for name in ("Hedgehog", "Unlinked", "Nobody")}
        assert [each for each, _page in answers] == [status]
    assert Letter.objects.count() == 3
    assert [send(f"Некто {each}").status_code for each in range(2)] == [200, 429]


def test_without_a_bot_telegram_is_not_offered(client):
    assert SEND not in client.get(RECOVER).content.decode()
    assert send().status_code == 404


@pytest.mark.parametrize("answer", [MAKE, f"{MAKE}decline/"])
def test_the_home_page_suggests_a_code_until_it_is_answered(owner, user, answer):
    assert MAKE not in owner.get("/").content.decode()
    CampaignFactory(game="rogues", gm=user)
    assertContains(owner.get("/"), MAKE)
    owner.post(answer, {"password": PASSWORD})
    assert MAKE not in owner.get("/").content.decode()
