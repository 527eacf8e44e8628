"""All that the table knows of a game: one record, handed over from the game's `AppConfig.ready`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from campaign.actions.base import Action
    from campaign.house_rules import HouseRules
    from campaign.models import Event, Member, Row, Subject, Wait
    from campaign.secrecy import Entry
    from campaign.turn import Turn
    from rules.pasting.sheet import Reading


class Waiting(Protocol):
    """Whom a game waits for."""

    def work_out(self) -> list[Wait]:
        """Every wait that follows from the game's state, unsaved."""

    def follow(self, turn: Turn) -> None:
        """Called before every turn finishes, to note that somebody has answered."""

    def is_moved_by(self, turn: Turn) -> bool:
        """Whether the waits must be worked out again."""


class Party(Protocol):
    """A campaign's characters as one member may see them. `<key>/party.html` draws it."""

    # Where the templates are that the game shares with others: `events/<kind>.html` and `roster.html`.
    template_folder: ClassVar[str]

    @property
    def model(self) -> type[Row]:
        """The one whose rows the log mentions."""

    @property
    def log_subjects(self) -> Sequence[Subject]:
        """Those by whom the member may filter the log."""

    @property
    def new_character_url(self) -> str:
        """Where a player goes on joining."""

    @property
    def waiting(self) -> Waiting: ...

    def find(self, pk: int) -> Subject | None:
        """A character that the member may know of, even a removed one."""

    def set_up(self) -> None:
        """Make the rows that a new campaign starts with."""

    def check_imported(self) -> None:
        """Raise a `Flaw` unless the rows that a file brought can be played with."""

    def as_json(self) -> dict[str, Any]:
        """The game's share of the API's campaign."""


@dataclass(frozen=True)
class Game:
    key: str
    title: StrOrPromise
    summary: StrOrPromise
    actions: Mapping[str, type[Action]]
    house_rules: type[HouseRules]
    party: Callable[[Member], Party]
    sample: Callable[[Member], None]
    # Facts that the API gives beside an event's `total` and `success`.
    outcomes: tuple[str, ...] = ()
    # A template of the game's own buttons under a log entry.
    entry_tools: str = ""
    # For state that an undo can't simply put back, such as a clock that has ticked since.
    after_undo: Callable[[Turn, Event], None] | None = None
    # Raises a `Flaw` at an imported entry whose facts the game's actions could not read back.
    check_imported: Callable[[Entry], None] | None = None
    # Reads a sheet as it is written in a forum post. A game without it offers no pasting.
    read_sheet: Callable[[Member, str], Reading] | None = None
    # What each of its own prompts waits for, by a `Wait`'s `matter`.
    prompts: Mapping[str, StrOrPromise] = field(default_factory=dict)

    @property
    def reads_sheets(self) -> bool:
        """For templates, which would call `read_sheet` to test it."""
        return self.read_sheet is not None


registry: dict[str, Game] = {}


def register(game: Game) -> None:
    registry[game.key] = game
