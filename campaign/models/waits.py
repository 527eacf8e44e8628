from __future__ import annotations

from typing import TYPE_CHECKING

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.models.table import Campaign, Member

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Why(models.TextChoices):
    """The most pressing first."""

    REQUEST = "request", _("a check to roll")
    OPPORTUNITY = "opportunity", _("an opportunity attack")
    PROMPT = "prompt", _("a decision")
    TURN = "turn", _("a turn in the fight")
    POST = "post", _("a post")
    LEVEL = "level", _("a new level")


FOES, NEXT_ROUND, REPLY = "foes", "next_round", "reply"
MATTERS: dict[str, StrOrPromise] = {
    FOES: _("the foes' turn"),
    NEXT_ROUND: _("the next round"),
    REPLY: _("a reply to everybody's posts"),
}


class Wait(models.Model):
    """Somebody whom the game waits for. It follows from the game's state, and is stored to know since when."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="waits")
    # Empty when the game waits for any GM.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+")
    character = models.BigIntegerField(null=True, blank=True)
    why = models.CharField(max_length=12, choices=Why)
    # One of `MATTERS` or of the game's `prompts`, where `why` says too little.
    matter = models.CharField(max_length=20, blank=True)
    # What tells it from the next one of its kind: a request's id, a round's number.
    about = models.BigIntegerField(default=0)
    name = models.CharField(max_length=limits.NAME, blank=True)
    reason = models.CharField(max_length=limits.REASON, blank=True)
    # Where its control is, from the campaign's address on.
    path = models.CharField(max_length=100, blank=True)
    # Kept from players. Only a wait for the GM can be.
    is_secret = models.BooleanField(default=False)
    since = models.DateTimeField(default=timezone.now)
    nudged_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        """What is waited for, in the active language."""
        text = f"{self.name}: {self.what}" if self.name else self.what
        return f"{text} «{self.reason}»" if self.reason else text

    @property
    def what(self) -> str:
        return str(MATTERS.get(self.matter) or self.campaign.game.prompts.get(self.matter) or Why(self.why).label)

    @property
    def url(self) -> str:
        return self.campaign.url + self.path

    @property
    def request_id(self) -> int | None:
        """For the action `answer`, whose `actor` is `character`."""
        return self.about if self.why == Why.REQUEST else None

    def is_for(self, member: Member) -> bool:
        return member.is_gm if self.user_id is None else self.user_id == member.user_id
