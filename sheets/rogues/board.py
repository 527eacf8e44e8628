"""The map with this game's distances."""

from collections.abc import Iterator
from typing import Any

from campaign.turn import Turn
from rules import paths
from rules.errors import OverLimit, gettext_noop
from rules.grid import Square
from rules.rogues import positions
from rules.rogues.positions import SQUARE_FEET, Allowance, Ground, Threat
from sheets.battlemap.board import Board, Move, Reachable
from sheets.models import Token
from sheets.rogues import opportunities
from sheets.rogues.models import Character


class RoguesBoard(Board[Character]):
    has_distances = True

    def able_enemies(self, character: Character) -> list[Token]:
        return [token for token in self.public_tokens if _is_able_enemy(token.creature, character)]

    def is_engaged(self, character: Character) -> bool:
        """Off the map, that is whatever its sheet says."""
        return bool(self.beside(character)) if self.square_of(character) else character.engaged

    def beside(self, character: Character) -> list[Character]:
        """The able enemies that it is in melee with."""
        square = self.square_of(character)
        around = self.around(square) if square and not character.hidden else []
        return [each.creature for each in around if _is_able_enemy(each.creature, character)]

    def allowance(self, character: Character) -> Allowance | None:
        """Outside a fight there is no limit."""
        scene, token = self.party.scene, self.rows[character.pk]
        if not scene.in_fight:
            return None
        return Allowance(character.speed, token.moved if token.moved_in == scene.rounds_played else 0)

    def reachable(self, character: Character) -> Reachable | None:
        start = self.square_of(character)
        if not (start and character.is_run_by(self.party.member) and (allowance := self.allowance(character))):
            return None
        left = allowance.left if character.status == "ok" else 0
        barred, taken = [enemy.at for enemy in self.able_enemies(character)], self.occupants(character)
        steps = paths.within(self.grid, start, left // SQUARE_FEET, barred)
        stops = frozenset(steps.keys() - {start, *taken})
        costly = frozenset(square for square in stops if allowance.costs_action(steps[square] * SQUARE_FEET))
        return Reachable(stops - costly, costly)

    def route(self, character: Character, start: Square, end: Square, steps: tuple[Square, ...]) -> Move:
        character.require_able()
        positions.require_steps(start, steps)
        allowance, enemies = self.allowance(character), self.able_enemies(character)
        threats = list(self._threats(character, enemies)) if allowance and not character.hidden else []
        names = {enemy.at: enemy.creature.name for enemy in enemies}
        ground = Ground(self.grid, names, self.occupants(character), threats)
        found = steps or ground.path(start, end)
        path = found or ground.straight_path(start, end)
        feet, provoked = len(path) * SQUARE_FEET, ground.provoked(start, path)
        refusal = None
        try:
            self.require_free(end, character)
            if not found:
                raise OverLimit(gettext_noop("Walls or enemies bar every way to %(square)s."), square=str(end))
            ground.require_passable(start, path)
            if allowance:
                allowance.require(feet)
        except OverLimit as over:
            refusal = over
        costs_action = bool(allowance and allowance.costs_action(feet))
        provokes = tuple(self.rows[threat.enemy].creature for threat in provoked)
        return Move(start, path, feet, costs_action, provokes, tuple(threat.zone for threat in provoked), refusal)

    def make(self, turn: Turn, character: Character, move: Move) -> None:
        scene, allowance = self.party.scene, self.allowance(character)
        counters = {"moved": allowance.moved + (move.feet or 0), "moved_in": scene.rounds_played} if allowance else {}
        self.put(turn, character, move.end, **counters)
        opportunities.offer(turn, scene, character, zip(move.provokes, move.zones, strict=True))
        enemies = self.able_enemies(character)
        if any(enemy.at.is_next_to(move.start) != enemy.at.is_next_to(move.end) for enemy in enemies):
            turn.write(scene)  # Panels show who is in melee, so they are redrawn.

    def character_as_json(self, character: Character) -> dict[str, Any]:
        engaged = {"engaged": self.is_engaged(character)} if character.is_open_to(self.party.member) else {}
        return super().character_as_json(character) | engaged

    def _threats(self, mover: Character, enemies: list[Token]) -> Iterator[Threat]:
        self.party.load_lists([enemy.creature for enemy in enemies], ["items"])
        for enemy in enemies:
            yield Threat(enemy.character, enemy.at)
            if not any(weapon.ranged for weapon in enemy.creature.weapons):
                continue
            # When the mover leaves a shooter's zone, only the rest of its side can be engaging that shooter.
            others = (each.creature for each in self.around(enemy.at) if each.character != mover.pk)
            zones = opportunities.zones(
                enemy.creature, engaged=any(_is_able_enemy(each, enemy.creature) for each in others)
            )
            yield from (Threat(enemy.character, enemy.at, zone) for zone in zones)


def _is_able_enemy(other: Character, character: Character) -> bool:
    return other.is_foe != character.is_foe and other.status == "ok"
