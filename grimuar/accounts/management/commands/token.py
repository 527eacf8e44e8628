from grimuar.accounts.management.base import AccountCommand
from grimuar.accounts.models import Token, User


class Command(AccountCommand):
    help = "Prints a new API token for an account."

    def new_secret(self, user: User) -> str:
        return Token.objects.issue(user, label="grimuar token")
