from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from grimuar.accounts.models import Token, User

pytestmark = pytest.mark.django_db


def printed_by(*command):
    output = StringIO()
    call_command(*command, stdout=output)
    return output.getvalue().removesuffix("\n")


def test_token_prints_a_new_token_each_time():
    first, second = printed_by("token", "Ёжик", "--create"), printed_by("token", "ежик", "--create")

    user = User.objects.get()
    assert first != second
    assert Token.objects.owner_of(first) == Token.objects.owner_of(second) == user
    assert not user.has_usable_password()


@pytest.mark.parametrize("command", ["token", "resetpassword"])
@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["Ёжик"], "Add --create"), (["я" * 101, "--create"], "at most 100"), ([" ", "--create"], "blank")],
)
def test_an_unknown_or_unusable_name_is_refused(command, arguments, complaint):
    with pytest.raises(CommandError, match=complaint):
        printed_by(command, *arguments)
    assert not User.objects.exists()


def test_resetpassword_lets_a_locked_out_user_in(client, settings):
    settings.AXES_FAILURE_LIMIT = 1
    User.objects.create_user("Ёжик", "забытый пароль")
    assert client.post("/accounts/login/", {"username": "Ёжик", "password": "мимо"}).status_code == 429

    password = printed_by("resetpassword", "Ёжик")
    assert client.post("/accounts/login/", {"username": "Ёжик", "password": password}).status_code == 302
