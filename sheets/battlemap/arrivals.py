"""Finding squares for those who come onto the map by no move of their own."""

from collections.abc import Iterable, Sequence

from campaign.turn import Turn
from rules import paths
from rules.grid import Square
from sheets.battlemap.board import Board
from sheets.models import Encounter
from sheets.party import C, Party


def gather(turn: Turn, board: Board[C], characters: Sequence[C], centre: Square) -> list[C]:
    """Put them on the free squares nearest to `centre`. Returns those for whom none was left."""
    left_out = []
    # The hidden come last and keep clear of everybody, so that no gap among the others gives them away.
    for are_hidden in (False, True):
        taken = {token.at for token in board.all_tokens} if are_hidden else set(board.occupants())
        free = (square for square in paths.nearest_first(board.grid, centre) if square not in taken)
        for character in (each for each in characters if each.hidden == are_hidden):
            if square := next(free, None):
                board.put(turn, character, square)
            else:
                left_out.append(character)
    return left_out


def arrive_beside(turn: Turn, party: Party[C], summoner: C, creatures: Sequence[C]) -> None:
    if party.board and (square := party.board.square_of(summoner)):
        gather(turn, party.board, creatures, square)


def step_aside(turn: Turn, party: Party[C], characters: Iterable[C]) -> None:
    """Those who are revealed, revived or brought back give way to whoever has stopped on their squares."""
    if not (board := party.board):
        return
    present = {each.pk: each for each in characters if not (each.hidden or each.is_dead)}
    coming = [token for token in board.public_tokens if token.character in present]
    staying = (token for token in board.public_tokens if token.character not in present)
    taken = {token.at for token in staying if not token.creature.is_dead}
    for token in coming:
        if token.at in taken or token.at in board.grid.walls:
            for character in gather(turn, board, [token.creature], token.at):
                board.put(turn, character, None)
        if token.square:
            taken.add(token.at)


def lay_out(turn: Turn, party: Party[C], encounter: Encounter, foes: Sequence[C]) -> None:
    """The encounter's map, if it has one, takes the place of the one at the table."""
    if not (prepared := party.board_of(encounter)):
        return
    if party.board:
        turn.remove(party.board.battlemap)
    turn.change(prepared.battlemap, on_table=True)
    party.board = party.board_class(party, prepared.battlemap, [*party.in_play, *foes])
    step_aside(turn, party, foes)
