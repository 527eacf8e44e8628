from abc import ABC, abstractmethod
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from grimuar.accounts.models import User
from grimuar.hosting import database


class AccountCommand(BaseCommand, ABC):
    """A command that gives one account a new secret, and prints that and nothing else."""

    requires_system_checks = []

    @abstractmethod
    def new_secret(self, user: User) -> str: ...

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's name, in any case")
        parser.add_argument("--create", action="store_true", help="make the account if there is none")

    def handle(self, *args: Any, name: str, create: bool, **options: Any) -> str:
        database.prepare()
        user = User.objects.named(name).first()
        if user is None and not create:
            raise CommandError(f"There is no account named {name!r}. Add --create to make it.")
        try:
            return self.new_secret(user or User.objects.create_user(name))
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
