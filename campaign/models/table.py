from __future__ import annotations

import secrets
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, URLValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign import games, limits
from campaign.models.lookup import values_of
from campaign.models.rows import Row

if TYPE_CHECKING:
    from campaign.games import Game

web_address = URLValidator(
    ["http", "https"], message=_("Give the whole address, which begins with https:// or http://.")
)


def new_code() -> str:
    """96 random bits in hex: forums turn the `--` of base64 into a dash."""
    return secrets.token_hex(12)


class Campaign(Row):
    name = models.CharField(pgettext_lazy("of a thing", "name"), max_length=limits.NAME)
    game_key = models.CharField(_("game"), max_length=20, editable=False)
    house_rules = models.JSONField(_("house rules"), default=dict, blank=True, editable=False)
    rules_text = models.TextField(
        _("house rules in the GM's words"),
        max_length=limits.NOTES,
        blank=True,
        help_text=_("Everybody at the table reads them on the Rules page. Markdown works here."),
    )
    gm_notes = models.TextField(_("GM's notes"), max_length=limits.NOTES, blank=True)
    forum_url = models.CharField(
        _("forum thread"),
        max_length=500,
        blank=True,
        default="",
        validators=[web_address],
        help_text=_("Where the game is played. Players go there from a post that they have copied."),
    )
    private_links = models.BooleanField(
        _("links to rolls are for members only"),
        default=False,
        help_text=_("Otherwise anyone who has a roll's link can check that roll, and nothing else."),
    )
    remind_hours = models.IntegerField(
        _("remind after, in hours"),
        default=48,
        validators=[MinValueValidator(0), MaxValueValidator(30 * 24)],
        help_text=_("Whoever has notices on and is still waited for by then gets one reminder. With 0, nobody does."),
    )
    archived = models.BooleanField(default=False, editable=False)
    # The write lock, the number of the latest event, and the cursor of live updates.
    version = models.PositiveIntegerField(default=0, editable=False)
    # Drawn parts of pages are cached under the next four. Each is the version at which its parts last went stale.
    # A whole panel, which anything but a new log entry outdates. `campaign.live.touched` moves this and the next two.
    changed = models.PositiveIntegerField(default=0, editable=False)
    # The `{% kept %}` parts, which outlast a change to `running_fields`.
    reshaped = models.PositiveIntegerField(default=0, editable=False)
    # Each character's line, by its id.
    touched = models.JSONField(default=dict, blank=True, editable=False)
    # Who is waited for. None in a campaign from release 1.0, until its waits are first worked out.
    waited = models.PositiveIntegerField(null=True, blank=True, default=0, editable=False)
    # Whether anybody owes a post. If nobody does, an action need not check that it has answered for one.
    awaits_posts = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    # Set only while nobody has a seat: it is being imported, or was deleted. After this time it is swept away.
    discard_at = models.DateTimeField(null=True, blank=True, editable=False)

    portable_fields = (
        *("name", "house_rules", "rules_text", "gm_notes", "forum_url"),
        *("private_links", "remind_hours", "archived"),
    )
    public_fields = (*portable_fields, "version")
    quiet_fields = ("house_rules", "forum_url")
    secret_fields = ("gm_notes",)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.url

    def clean(self) -> None:
        """Pages link to the thread, so not even the undo of an imported entry may set another kind of address."""
        field: Any = self._meta.get_field("forum_url")
        try:
            field.run_validators(self.forum_url)
        except ValidationError as error:
            raise ValidationError({"forum_url": error}) from error

    @cached_property
    def url(self) -> str:
        """Reversed once, since every control and sheet link of a page starts with it."""
        return reverse("campaign", args=[self.pk])

    @cached_property
    def player_names(self) -> dict[int, str]:
        return dict(values_of(_player_names, self.pk))

    @property
    def game(self) -> Game:
        return games.registry[self.game_key]

    @property
    def rules(self) -> dict[str, Any]:
        """The house rules, with the game's default for each that was never set."""
        return {**self.game.house_rules.defaults(), **self.house_rules}


class Member(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    is_gm = models.BooleanField(default=False)
    seen = models.PositiveIntegerField(default=0)
    # The version at which they last dismissed what happened while they were away.
    caught_up = models.PositiveIntegerField(default=0)
    forum_format = models.CharField(max_length=10, default="plain")
    # By character id, the event numbers that its turn was last copied after and up to.
    copied = models.JSONField(default=dict, blank=True)
    # The last day of an absence.
    away_until = models.DateField(null=True, blank=True)

    class Meta:
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_each"),)

    def __str__(self) -> str:
        return self.user.get_username()

    @property
    def is_away(self) -> bool:
        return self.away_until is not None and self.away_until >= timezone.localdate()


def _player_names(campaign_id: int) -> models.QuerySet[Member, tuple[int, str]]:
    return Member.objects.filter(campaign_id=campaign_id).values_list("user_id", "user__username")


class Invite(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="invite")
    code = models.CharField(max_length=24, unique=True, default=new_code)

    def __str__(self) -> str:
        return f"Invite to {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("invite", args=[self.code])
