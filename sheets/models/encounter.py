from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign import limits
from campaign.columns import CharacterColumn
from campaign.models import Campaign, Member, Row
from sheets.models.character import Role


class Encounter(Row):
    """A scene that the GM prepares. Its foes and its loot are characters, under roles that keep them off the table."""

    class Stage(models.TextChoices):
        WAITING = "waiting"
        STARTED = "started"
        FINISHED = "finished"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters", editable=False, db_index=False)
    name = models.CharField(
        pgettext_lazy("of a thing", "name"), max_length=limits.NAME, help_text=_("Players never see it.")
    )
    text = models.TextField(
        _("text for the players"),
        max_length=limits.NOTES,
        blank=True,
        help_text=_("It goes into the log when you start the encounter. Markdown works here."),
    )
    gm_notes = models.TextField(_("GM's notes"), max_length=limits.NOTES, blank=True)
    picture = models.CharField(max_length=32, blank=True, editable=False)
    # The character that holds its loot, as the stash holds the party's.
    chest = CharacterColumn(editable=False)
    stage = models.CharField(max_length=8, choices=Stage, default=Stage.WAITING, editable=False)
    position = models.IntegerField(default=0, editable=False)
    archived = models.BooleanField(default=False, editable=False)

    long_fields = ("text", "gm_notes")
    public_fields = secret_fields = ("name", "text", "gm_notes")
    portable_fields = (*public_fields, "picture", "chest", "stage", "position", "archived")

    class Meta:
        ordering = ("position", "pk")
        indexes = (models.Index(fields=["campaign", "stage", "position"], name="encounters_in_order"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"{self.campaign.url}encounters/{self.pk}/"

    def clean(self) -> None:
        characters = self.campaign.game.party(Member(campaign=self.campaign)).model._base_manager
        if self.chest and not characters.filter(models.Q(pk=self.chest, role=Role.LOOT)).exists():
            raise ValidationError({"chest": _("This character is not an encounter's loot.")})

    @property
    def is_waiting(self) -> bool:
        return self.stage == self.Stage.WAITING

    @property
    def is_started(self) -> bool:
        return self.stage == self.Stage.STARTED

    @property
    def is_finished(self) -> bool:
        return self.stage == self.Stage.FINISHED


class EncounterFoe(Row):
    """Which encounter a foe was prepared for. It stays after the start, so that an undo can send the foe back."""

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="foes", editable=False)
    character = CharacterColumn(editable=False)
    archived = models.BooleanField(default=False, editable=False)

    portable_fields = ("encounter", "character", "archived")

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.encounter_id}: {self.character}"
