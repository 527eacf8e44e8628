from django.utils.crypto import get_random_string

from grimuar.accounts import recovery
from grimuar.accounts.management.base import AccountCommand
from grimuar.accounts.models import User

# Nothing that can be misread on a phone: no i, l, o, 0 or 1.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


class Command(AccountCommand):
    help = "Gives an account a new random password, signs it out everywhere, and prints the password."

    def new_secret(self, user: User) -> str:
        password = "-".join(get_random_string(4, ALPHABET) for _group in range(4))
        user.set_password(password)
        user.save()
        recovery.start_afresh(user)
        return password
