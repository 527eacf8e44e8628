from django.db import models

from campaign.columns import between
from campaign.models import Campaign, Row
from sheets.rogues.models.character import Character
from sheets.rogues.models.item import Item


class Provocation(Row):
    """An attack that a move has provoked. Taking or declining it removes it, and a new round passes it by."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", editable=False)
    attacker = models.ForeignKey(Character, models.CASCADE, related_name="+", editable=False)
    target = models.ForeignKey(Character, models.CASCADE, related_name="+", editable=False)
    # The shooter's zone that the target left, in feet. With none, it left melee.
    zone = models.IntegerField(null=True, blank=True, validators=between(0), editable=False)
    # The scene's `rounds_played` at the move.
    provoked_in = models.IntegerField(default=0, editable=False)
    archived = models.BooleanField(default=False, editable=False)

    portable_fields = ("attacker", "target", "zone", "provoked_in", "archived")
    quiet_fields = ("archived",)

    class Meta:
        ordering = ("pk",)
        indexes = (models.Index(fields=["campaign", "provoked_in"], name="rogues_provoked_in_round"),)

    @property
    def subject(self) -> Character:
        return self.attacker

    @property
    def is_shot(self) -> bool:
        return self.zone is not None

    @property
    def weapons(self) -> list[Item]:
        """Those at hand that it can be taken with."""
        return [weapon for weapon in self.attacker.ready_weapons if self.suits(weapon)]

    def suits(self, weapon: Item | None) -> bool:
        return self.zone == (weapon.zone if weapon and weapon.ranged else None)
