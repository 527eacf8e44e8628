"""None of these rows is public or portable: they belong to a person on this server, not to a game."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaign.models import Member


class Via(models.TextChoices):
    PUSH = "push", "Web Push"
    TELEGRAM = "telegram", "Telegram"


class Recipient(models.Model):
    """A chat or a browser in which a user has asked for notices."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="recipients")
    channel = models.CharField(max_length=10, choices=Via)
    # A chat's id or a push endpoint, and what else the channel needs to reach it. Both are secret.
    address = models.TextField()
    keys = models.JSONField(default=dict, blank=True)
    # What the profile calls it.
    label = models.CharField(max_length=100, blank=True)
    language = models.CharField(max_length=10)
    # Where its owner opened the site, for links from a server that has no public address.
    origin = models.TextField()
    # The service says that it is blocked or has ended. The row stays so that the profile can say so.
    is_gone = models.BooleanField(default=False)
    # Whether a chat may be sent a way to set a new password.
    recovers = models.BooleanField(default=False)
    # A sender claims the recipient by moving this ahead. It also holds the pause after a failure.
    not_before = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=["channel", "address"], name="one_owner_an_address"),)

    def __str__(self) -> str:
        return self.label or self.get_channel_display()

    @property
    def site(self) -> str:
        return settings.PUBLIC_URL or self.origin


class Letter(models.Model):
    """A ready text in the outbox, such as a test. It is deleted once sent."""

    recipient = models.ForeignKey(Recipient, models.CASCADE, related_name="letters")
    text = models.TextField()
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"Letter to {self.recipient}"


class Receipt(models.Model):
    """When a recipient was last told of a wait. A wait that is due and has none is yet to be sent."""

    recipient = models.ForeignKey(Recipient, models.CASCADE, related_name="receipts")
    # Not a foreign key, so that ending a wait costs a roll nothing. The sender clears away what is left.
    wait_id = models.BigIntegerField()
    told_at = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["recipient", "wait_id"], name="one_receipt_a_wait"),)

    def __str__(self) -> str:
        return f"Receipt of {self.recipient}"


class Mute(models.Model):
    """A member wants no notices of this campaign through this channel."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="mutes")
    channel = models.CharField(max_length=10, choices=Via)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "channel"], name="one_mute_a_channel"),)

    def __str__(self) -> str:
        return f"Mute of {self.member}"


class LinkCode(models.Model):
    """Ties the first Telegram chat that sends it to an account. Only its hash is kept."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    language = models.CharField(max_length=10)
    origin = models.TextField()
    recovers = models.BooleanField(default=False)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link code of {self.user}"


class PushKey(models.Model):
    """The server's one VAPID pair. Every subscription is tied to it, so it is kept where backups keep it."""

    pem = models.TextField()

    def __str__(self) -> str:
        return "VAPID key"
