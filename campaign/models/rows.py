from collections.abc import Collection
from typing import Any, ClassVar, Protocol

from campaign.models.declared import Declared


class Subject(Protocol):
    """A character, as far as the log needs to know one."""

    @property
    def pk(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def is_veiled(self) -> bool:
        """Whether its numbers are the GM's alone."""

    def require_room_for_text(self) -> None:
        """Asked after a turn has added much text. Raise `Refusal` if the campaign holds too much."""


class Row(Declared):
    """Anything that a turn can change, and so an undo can change back.

    The log spells out every change but those to `quiet_fields` and to relations.
    """

    public_fields: ClassVar[tuple[str, ...]] = ("id",)
    quiet_fields: ClassVar[tuple[str, ...]] = ()
    # Only the GM sets `gm_fields`, and only the GM reads `secret_fields`.
    gm_fields: ClassVar[tuple[str, ...]] = ()
    secret_fields: ClassVar[tuple[str, ...]] = ()
    # Those whose default follows from other fields, as HP does from its maximum.
    dependent_fields: ClassVar[tuple[str, ...]] = ()
    # Those of them that play wears down. A copy of the row starts with them whole.
    wearing_fields: ClassVar[tuple[str, ...]] = ()
    # Those that nobody edits, but that go along when a character is taken to another campaign.
    travelling_fields: ClassVar[tuple[str, ...]] = ()
    # Those that nearly every roll of a fight moves. Pages keep their other parts drawn while only these change.
    running_fields: ClassVar[tuple[str, ...]] = ()
    # Whether a panel's region shows it, though the panel itself does not.
    is_in_region: ClassVar[bool] = False

    class Meta:
        abstract = True

    @property
    def subject(self) -> Subject | None:
        """The character that this row is, or belongs to."""
        return None

    @property
    def is_character(self) -> bool:
        subject: object = self.subject
        return subject is self

    @property
    def entry_name(self) -> str:
        """What the log calls this row on its character's sheet; empty for the character itself."""
        return ""

    @property
    def evident_fields(self) -> tuple[str, ...]:
        """Those that players know even of a foe, whose other numbers are the GM's."""
        return ()

    @property
    def outline(self) -> object:
        """What follows from the `running_fields` and shows all over a page, which is redrawn whole when it changes."""
        return None

    @property
    def is_carried(self) -> bool:
        """Whether it is an item of a character in play. Most of a page shows none, and outlasts a change to one."""
        return False

    def shows_at_table(self, names: Collection[str]) -> bool:
        """Whether a write to these fields can show on a page of play. One to the library outdates none."""
        return True

    def fill_in(self, absent: Collection[str]) -> None:
        """Set the `dependent_fields` that were not given, such as HP from its maximum."""

    def stamp(self, number: int) -> dict[str, Any]:
        """Bookkeeping to store beside a change made by event `number`. No undo reverts it."""
        return {}
