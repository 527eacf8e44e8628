from __future__ import annotations

import hashlib
import secrets
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models.lookup import rows_where
from grimuar.accounts import names

NAME_TAKEN = _("This name is taken. Choose another, or sign in if it is yours.")


def digest_of(secret: str) -> str:
    """What is stored in place of a random secret. Those can't be guessed, so a slow hash would gain nothing."""
    return hashlib.sha256(secret.encode()).hexdigest()


class UserManager(BaseUserManager["User"]):
    def get(self, *args: Any, **kwargs: Any) -> User:
        """Django asks for a session's user by its id at every request, so that query is not built anew."""
        is_by_id = not args and kwargs.keys() == {"pk"} and isinstance(kwargs["pk"], int)
        found = rows_where(self.model, id=kwargs["pk"]) if is_by_id else []
        return found[0] if found else super().get(*args, **kwargs)

    def named(self, username: str) -> models.QuerySet[User]:
        return self.filter(folded_name=names.fold(username))

    def get_by_natural_key(self, username: str | None) -> User:
        return self.named(username or "").get()

    def create_user(self, username: str, password: str | None = None) -> User:
        user = self.model(username=names.tidy(username))
        user.set_password(password)
        user.full_clean()
        user.save()
        return user


class User(AbstractBaseUser):
    """A name and a password. There is no mail and no staff: every right comes from a seat in a campaign."""

    username = models.CharField(
        pgettext_lazy("account", "Name"),
        max_length=100,
        unique=True,
        validators=[names.validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    folded_name = models.TextField(unique=True, editable=False, blank=True)
    date_joined = models.DateTimeField(default=timezone.now, editable=False)
    # Has made a recovery code or declined to, so the home page does not suggest one.
    knows_of_recovery = models.BooleanField(default=False, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = names.fold(self.username)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        self.username = names.tidy(self.username)
        if User.objects.named(self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})

    @property
    def kept_recovery_code(self) -> RecoveryCode | None:
        return self.recovery_codes.filter(expires=None).first()


class TokenManager(models.Manager["Token"]):
    def issue(self, user: User, label: str) -> str:
        """Return the new token's secret, which can't be had again."""
        secret = f"grimuar_{secrets.token_urlsafe(32)}"
        self.create(user=user, label=label, digest=digest_of(secret))
        return secret

    def owner_of(self, secret: str) -> User | None:
        tokens = rows_where(Token, digest=[digest_of(secret)])
        owners = rows_where(User, id=[token.user_id for token in tokens])
        return owners[0] if owners else None


class Token(models.Model):
    """A key to the JSON API. Only its hash is kept."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[TokenManager] = TokenManager()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.label


class Signup(models.Model):
    """A recent sign-up, counted against its address by every process that serves the site."""

    address = models.CharField(max_length=45)
    time = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.address


class RecoveryCode(models.Model):
    """Sets a new password, once. Only its hash is kept."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="recovery_codes")
    digest = models.CharField(max_length=64, editable=False)
    created = models.DateTimeField(auto_now_add=True)
    # One that was sent to a chat expires. The one that its owner has written down does not.
    expires = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Recovery code of {self.user}"


class RecoveryAttempt(models.Model):
    """A recent try of a code, or request for one, counted whether or not there is an account of that name."""

    class Kind(models.TextChoices):
        TRY = "try"
        SEND = "send"

    kind = models.CharField(max_length=4, choices=Kind)
    name = models.CharField(max_length=255, db_index=True)
    address = models.CharField(max_length=45, db_index=True)
    time = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.name
