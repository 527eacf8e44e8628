"""A map with its tokens, as one member may know it. Hidden creatures count for no rule, whoever is reading."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from campaign.models.lookup import rows_where
from rules.errors import OverLimit, Refusal, gettext_noop
from rules.grid import Grid, Square
from sheets.models import Battlemap, Character, Token

if TYPE_CHECKING:
    from campaign.turn import Turn
    from sheets.party import Party

C = TypeVar("C", bound=Character)


@dataclass(frozen=True)
class Move:
    """A move that has been worked out but not made. `path` leaves out the start."""

    start: Square
    path: tuple[Square, ...]
    feet: int | None = None
    costs_action: bool = False
    provokes: tuple[Any, ...] = ()
    # For each of those, the feet of the zone that was left, or None for melee.
    zones: tuple[int | None, ...] = ()
    # Why it can't be made unless the GM forces it.
    refusal: OverLimit | None = None

    @property
    def end(self) -> Square:
        return self.path[-1]

    def require_allowed(self) -> None:
        if self.refusal:
            raise self.refusal


@dataclass(frozen=True)
class Reachable:
    """Where a character may stop, with no more ado and at the cost of its action."""

    free: frozenset[Square]
    by_action: frozenset[Square] = frozenset()


class Board(Generic[C]):
    """Here tokens move freely. A game with distances subclasses it, and names that as its party's `board_class`."""

    has_distances: ClassVar[bool] = False

    def __init__(self, party: Party[C], battlemap: Battlemap, characters: Sequence[C]) -> None:
        self.party = party
        self.battlemap = battlemap
        self.characters = list(characters)
        by_id = {character.pk: character for character in characters}
        # By character id, with the hidden and those who have left: for actions, never for a page.
        self.rows = {token.character: token for token in rows_where(Token, battlemap_id=battlemap.pk, archived=False)}
        for token in self.rows.values():
            token.creature = by_id.get(token.character)

    @property
    def grid(self) -> Grid:
        return self.battlemap.grid

    @property
    def all_tokens(self) -> list[Token]:
        """Hidden ones too."""
        return [
            token for token in self.rows.values() if token.square and token.creature and not token.creature.archived
        ]

    @property
    def tokens(self) -> list[Token]:
        """Those that this member sees."""
        return [token for token in self.all_tokens if token.creature.is_visible_to(self.party.member)]

    @property
    def public_tokens(self) -> list[Token]:
        return [token for token in self.all_tokens if not token.creature.hidden]

    @property
    def unplaced(self) -> list[C]:
        """Those whom this member sees, and who could be on the map but are not."""
        seen = (each for each in self.characters if each.is_visible_to(self.party.member))
        return [each for each in seen if self.square_of(each) is None]

    def square_of(self, character: Character) -> Square | None:
        token = self.rows.get(character.pk)
        return token.at if token and token.square and token.creature and not character.archived else None

    def around(self, square: Square) -> list[Token]:
        """The tokens in plain sight on a square and next to it."""
        steps = product((-1, 0, 1), repeat=2)
        near = (self._by_square.get(Square(square.column + right, square.row + down), ()) for right, down in steps)
        return [token for tokens in near for token in tokens if not (token.creature.hidden or token.creature.archived)]

    @cached_property
    def _by_square(self) -> dict[Square, list[Token]]:
        found = defaultdict(list)
        for token in self.rows.values():
            if token.square and token.creature:
                found[token.at].append(token)
        return found

    def occupants(self, besides: Character | None = None) -> dict[Square, C]:
        """The living who are in plain sight, on whose squares nobody else may stop."""
        living = (token for token in self.public_tokens if not token.creature.is_dead)
        return {token.at: token.creature for token in living if not besides or token.character != besides.pk}

    def require_free(self, square: Square, character: Character) -> None:
        self.grid.require_inside(square)
        if square in self.grid.walls:
            raise OverLimit(gettext_noop("There is a wall on %(square)s."), square=str(square))
        if occupant := self.occupants(character).get(square):
            raise OverLimit(gettext_noop("%(square)s is taken by %(name)s."), square=str(square), name=occupant.name)

    def reachable(self, character: C) -> Reachable | None:
        """None where there is nothing to shade, since no distance limits it or this member does not run it."""
        return None

    def plan(self, character: C, to: Square | None = None, path: Sequence[Square] = ()) -> Move:
        """A move to a square or along a path. Raises a `Refusal` only for what not even the GM could force."""
        if (start := self.square_of(character)) is None:
            raise Refusal(gettext_noop("%(name)s is not on the map. The GM can place the token."), name=character.name)
        steps = tuple(path[1:] if path and path[0] == start else path)
        if not steps and to in (None, start):
            raise Refusal(gettext_noop("%(name)s is on %(square)s already."), name=character.name, square=str(start))
        for square in [to] if to else steps:
            self.grid.require_inside(square)
        return self.route(character, start, to or steps[-1], steps)

    def route(self, character: C, start: Square, end: Square, steps: tuple[Square, ...]) -> Move:
        """The game's part of `plan`. `steps` is empty unless the path was given."""
        try:
            self.require_free(end, character)
        except OverLimit as refusal:
            return Move(start, steps or (end,), refusal=refusal)
        return Move(start, steps or (end,))

    def make(self, turn: Turn, character: C, move: Move) -> None:
        """A game adds what the move costs."""
        self.put(turn, character, move.end)

    def put(self, turn: Turn, character: C, square: Square | None, **counters: int) -> None:
        """Set a token down, or with no square take it off. No rule is applied."""
        vars(self).pop("_by_square", None)
        name = str(square) if square else ""
        if token := self.rows.get(character.pk):
            token.creature = character
            turn.change(token, square=name, **counters)
        else:
            token = Token(battlemap=self.battlemap, character=character.pk, square=name, **counters)
            token.creature = character
            self.rows[character.pk] = turn.create(token)

    def as_json(self) -> dict[str, Any]:
        grid = self.grid
        return {"width": grid.width, "height": grid.height, "walls": [str(wall) for wall in sorted(grid.walls)]}

    def character_as_json(self, character: C) -> dict[str, Any]:
        """What the map adds to a character in the API."""
        square = self.square_of(character)
        return {"square": str(square) if square else None}
