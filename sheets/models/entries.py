from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self

from django.db import models
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.columns import FormulaColumn, between
from campaign.facts import fold
from campaign.models import Row
from rules.notation import parse

if TYPE_CHECKING:
    from sheets.models.character import Character

# What may differ within a stack: how many there are, and where.
WHEREABOUTS = {"id", "character", "position", "archived", "quantity", "equipped"}


class Entry(Row):
    """A line of one of a character's lists. On the character, the list of `Skill`s is `skills`."""

    if TYPE_CHECKING:
        character: Character  # type: ignore[misc]  # each game's own, which an abstract model can't resolve
        character_id: int
    else:
        character = models.ForeignKey("Character", models.CASCADE, related_name="%(class)ss", editable=False)
    name = models.CharField(pgettext_lazy("of a thing", "name"), max_length=limits.NAME)
    position = models.IntegerField(default=0, editable=False)
    archived = models.BooleanField(default=False, editable=False)

    public_fields: ClassVar[tuple[str, ...]] = ("name",)
    portable_fields: ClassVar[tuple[str, ...]] = ("character", "name", "position", "archived")
    quiet_fields: ClassVar[tuple[str, ...]] = ("position",)
    # While any of these is set, the passing of time has to change it.
    timed_fields: ClassVar[tuple[str, ...]] = ()

    class Meta:
        abstract = True
        ordering = ("position", "pk")

    def __str__(self) -> str:
        return self.name

    @property
    def subject(self) -> Character:
        return self.character

    @property
    def entry_name(self) -> str:
        return self.name

    def shows_at_table(self, names: Collection[str]) -> bool:
        return self.character.shows_at_table(())

    @property
    def is_timed(self) -> bool:
        return any(getattr(self, name) for name in self.timed_fields)

    @classmethod
    def list_name(cls) -> str:
        return f"{cls._meta.model_name}s"


class Item(Entry):
    """A game adds its own numbers."""

    description = models.TextField(_("description"), max_length=limits.NOTES, blank=True)
    quantity = models.IntegerField(_("quantity"), default=1, validators=between(0))
    equipped = models.BooleanField(_("worn or at hand"), default=True)
    damage = FormulaColumn(_("damage"))
    ranged = models.BooleanField(_("ranged"), default=False)

    public_fields: ClassVar[tuple[str, ...]] = ("description", "quantity", "equipped", "damage", "ranged")
    portable_fields: ClassVar[tuple[str, ...]] = public_fields

    class Meta(Entry.Meta):
        abstract = True

    @property
    def is_carried(self) -> bool:
        return self.character.is_in_play

    @property
    def stacks(self) -> bool:
        return True

    @property
    def counts_by_line(self) -> bool:
        """Whether two lines of it do more than one line of two, so that a sheet does not offer to join them."""
        return False

    @property
    def likeness(self) -> tuple[object, ...]:
        """Equal for things that are alike."""
        return tuple(self.compared(field.name) for field in self._meta.fields if field.name not in WHEREABOUTS)

    def compared(self, name: str) -> object:
        """A column's value without the differences of spelling."""
        value = self.serializable_value(name)
        if value and isinstance(self._meta.get_field(name), FormulaColumn):
            return str(parse(value))
        return fold(value) if name == "name" else value

    def alike_among(self, items: Iterable[Self]) -> list[Self]:
        """The other lines that could be one stack with this."""
        likeness = self.likeness
        return [item for item in items if self.stacks and item is not self and item.likeness == likeness]


class Effect(Entry):
    """Something that lasts on a character. A game adds what else it does, and how its time is counted."""

    damage = FormulaColumn(_("damage each round"), default="")
    healing = FormulaColumn(_("healing each round"), default="")
    # Left by a foe's spell or power, whose length would give the foe's level away.
    from_foe = models.BooleanField(default=False, editable=False)

    public_fields: ClassVar[tuple[str, ...]] = ("damage", "healing", "from_foe")
    portable_fields: ClassVar[tuple[str, ...]] = public_fields
    quiet_fields: ClassVar[tuple[str, ...]] = (*Entry.quiet_fields, "from_foe")

    class Meta(Entry.Meta):
        abstract = True
        verbose_name = _("effect")

    @property
    def secret_fields(self) -> tuple[str, ...]:  # type: ignore[override]  # they depend on the row
        return self.timed_fields if self.from_foe else ()

    @property
    def gm_fields(self) -> tuple[str, ...]:  # type: ignore[override]
        return self.secret_fields

    @property
    def evident_fields(self) -> tuple[str, ...]:
        return "id", "name"

    @property
    def ticks(self) -> bool:
        return bool(self.damage or self.healing)

    @property
    def time_left(self) -> str:
        """In words, or nothing for one that lasts until it is removed. Pages show it through `sheets/chips.html`."""
        return ""

    @property
    def workings(self) -> list[str]:
        """What it does, a few words for each thing."""
        ticking = (
            (self.damage, gettext("damage %(formula)s a round")),
            (self.healing, gettext("heals %(formula)s a round")),
        )
        return [words % {"formula": formula} for formula, words in ticking if formula]

    def after(self, passed: Any) -> dict[str, Any] | None:
        """Its columns once this much of the game's time has passed, or None if it has ended by then."""
        raise NotImplementedError


class SavedRoll(Entry):
    """A named formula, kept as a button. A game calls its model `Roll`, and adds `rolls` to its character's lists."""

    formula = FormulaColumn(_("formula"), blank=False)

    public_fields: ClassVar[tuple[str, ...]] = ("formula",)
    portable_fields: ClassVar[tuple[str, ...]] = public_fields

    class Meta(Entry.Meta):
        abstract = True
        verbose_name = _("saved roll")


class Request(Entry):
    """A check that the GM asked of a character. A game adds what is to be rolled."""

    name = models.CharField(_("reason"), max_length=limits.REASON, blank=True)
    # The event that asked, which is what the requests of one question have in common.
    asked = models.PositiveIntegerField(default=0, editable=False)
    answered = models.BooleanField(default=False, editable=False)

    public_fields: ClassVar[tuple[str, ...]] = ("character", "asked", "answered")
    portable_fields: ClassVar[tuple[str, ...]] = public_fields
    quiet_fields: ClassVar[tuple[str, ...]] = ("position", "answered", "archived")

    class Meta(Entry.Meta):
        abstract = True

    @property
    def label(self) -> str:
        """What is asked, in words that any player may read."""
        raise NotImplementedError
