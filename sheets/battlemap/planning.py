"""What choosing a token and a square would come to, for the page to show before anything is confirmed."""

from django.utils.functional import cached_property

from campaign.errors import worded
from rules.errors import Refusal
from rules.grid import Square
from sheets.battlemap import drawing
from sheets.battlemap.board import Board, Move
from sheets.battlemap.card import charges
from sheets.models import Character, Side


class Plan:
    def __init__(self, board: Board[Character], actor_id: int | None) -> None:
        self.board = board
        self.is_gm = board.party.member.is_gm
        # An encounter's map is only arranged.
        self.is_played = board.battlemap.on_table
        self.charges = charges(board)
        self.actor = next((each for each in self.charges if each.pk == actor_id), None) or self._own_hero()
        self.square: Square | None = None
        self.move: Move | None = None
        self.error = ""
        # Whoever stands on the chosen square, and who could attack it.
        self.occupant: Character | None = None
        self.attacker: Character | None = None
        self.has_picked = False

    def choose(self, name: str, *, is_tap: bool) -> None:
        """A tap on a token that the reader runs picks it."""
        try:
            square = Square.named(name)
            self.board.grid.require_inside(square)
            self.square = square
            self._meet(square, is_tap=is_tap)
            if self.actor and not (self.has_picked or self.attacker):
                self._go(self.actor, square)
        except Refusal as refusal:
            self.error = worded(refusal)

    def _own_hero(self) -> Character | None:
        placed = [each for each in self.charges if not self.is_gm and not each.is_dead and self.board.square_of(each)]
        return min(placed, key=lambda each: not each.is_hero, default=None)

    def _meet(self, square: Square, *, is_tap: bool) -> None:
        here = [token.creature for token in self.board.tokens if token.at == square and not token.creature.is_dead]
        self.occupant = occupant = min(here, key=lambda each: each.hidden, default=None)
        if occupant is None:
            return
        if self.actor and self.is_played and self.actor.is_foe != occupant.is_foe and self.start:
            self.attacker = self.actor
        if is_tap and occupant in self.charges:
            self.actor, self.has_picked = occupant, True

    def _go(self, actor: Character, square: Square) -> None:
        if square == self.start:
            return
        if self.is_gm and not (self.start and self.is_played):
            self.board.require_free(square, actor)
            return
        self.move = self.board.plan(actor, square)
        self.move.require_allowed()

    @property
    def start(self) -> Square | None:
        return self.board.square_of(self.actor) if self.actor else None

    @property
    def cursor(self) -> Square | None:
        """Where the frame looks, and the arrow keys start: failing a choice, at the latest token to come."""
        return self.square or self.start or next((token.at for token in reversed(self.board.tokens)), None)

    @property
    def shown(self) -> Character | None:
        """Whom the line under the map is about."""
        return self.occupant if self.occupant and (self.attacker or not self.actor) else self.actor

    @property
    def state(self) -> list[str]:
        return drawing.state_of(self.board.party, self.shown) if self.shown else []

    @property
    def may_place(self) -> bool:
        is_free = self.square and self.square not in self.board.grid.walls and not self.occupant
        return bool(self.is_gm and self.actor and is_free)

    @property
    def unplaced_sides(self) -> set[str]:
        waiting = self.board.unplaced if self.is_gm and self.charges else []
        return {Side.FOES if each.is_veiled else Side.PARTY for each in waiting if not each.is_dead}

    @cached_property
    def shading(self) -> dict[str, str]:
        reachable = self.board.reachable(self.actor) if self.actor and self.is_played else None
        return {"near": drawing.area(reachable.free), "far": drawing.area(reachable.by_action)} if reachable else {}

    @property
    def route(self) -> str:
        return drawing.route([self.move.start, *self.move.path]) if self.move and not self.error else ""

    @property
    def steps(self) -> str:
        """What the button sends, so that the move goes the way that was shown."""
        return " ".join(map(str, self.move.path)) if self.move else ""

    @property
    def threats(self) -> list[Square | None]:
        return [self.board.square_of(enemy) for enemy in self.move.provokes] if self.move and not self.error else []
