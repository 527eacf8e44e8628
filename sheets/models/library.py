"""What a game mixes in to have a library and encounters: `Preparable` in its characters, `Shareable` in entries."""

from collections.abc import Collection
from typing import ClassVar

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign, Row
from sheets.models.character import Character, Role


class Preparable(Character):
    """The game's `Meta` adds an index on campaign and role, so that the party loads without passing the library."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="%(app_label)s_characters", editable=False, db_index=False
    )
    role = models.CharField(_("role"), max_length=10, choices=Role, default=Role.PC)
    # The same for the shelves and foes that came into the library together.
    batch = models.CharField(max_length=32, blank=True, default="", editable=False)

    portable_fields: ClassVar[tuple[str, ...]] = ("batch",)

    class Meta(Character.Meta):
        abstract = True

    def shows_at_table(self, names: Collection[str]) -> bool:
        """The sheet of whoever summons a foe of the library shows that foe's name."""
        if self.role != Role.BESTIARY or "name" not in names:
            return super().shows_at_table(names)
        lists = (model for model in map(self.list_model, self.lists) if hasattr(model, "summon"))
        return any(model._default_manager.filter(models.Q(summon=self.pk)).exists() for model in lists)


class Shareable(Row):
    """An entry that the library can hold. Players are offered those that the GM shares."""

    shared = models.BooleanField(default=False, editable=False)

    portable_fields: ClassVar[tuple[str, ...]] = ("shared",)

    class Meta:
        abstract = True
