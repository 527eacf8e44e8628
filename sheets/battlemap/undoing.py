"""What an undo may find on the map: a square that has been taken, or walled up, since."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from copy import copy
from typing import Any

from django.db.models import Q

from campaign.models import Event
from campaign.turn import Turn
from rules.errors import OverLimit, gettext_noop
from sheets.battlemap.arrivals import step_aside
from sheets.battlemap.board import Board
from sheets.battlemap.soundness import require_sound_maps
from sheets.models import Battlemap, Character, Token
from sheets.party import C, Party


def settle(turn: Turn, party: Party[C], undone: Event) -> None:
    """Call once the rows are as they were."""
    changed: dict[str, dict[int, dict[str, Any]]] = defaultdict(dict)
    for model, row, field, after in undone.changes.values_list("model", "row", "field", "after"):
        changed[model].setdefault(row, {})[field] = after
    maps, tokens, characters = (changed[model._meta.label_lower] for model in (Battlemap, Token, party.model))
    if maps:
        require_sound_maps(party.campaign)
    if maps or tokens:
        concerned = Q(pk__in=list(maps)) | Q(tokens__in=list(tokens))
        for battlemap in Battlemap.objects.filter(concerned, archived=False).distinct():
            if board := party.board_of(None if battlemap.on_table else battlemap.encounter):
                _require_room(turn, board, tokens, is_rebuilt=battlemap.pk in maps)
    if characters and party.board:
        changed_back = (each for each in party.in_play if each.pk in characters)
        step_aside(turn, party, [each for each in changed_back if _held_no_square(each, characters[each.pk])])


def _held_no_square(character: Character, undone_values: Mapping[str, Any]) -> bool:
    """Anyone else who shares a square, or stands in a wall, is there by the GM's will."""
    until_now = copy(character)
    for name, value in undone_values.items():
        setattr(until_now, name, value)
    return until_now.hidden or until_now.archived or until_now.is_dead


def _require_room(turn: Turn, board: Board[Any], returned: Collection[int], *, is_rebuilt: bool) -> None:
    for token in board.rows.values():
        if token.pk in returned and token.square:
            board.grid.require_inside(token.at)
    # The hidden find a free square when they are revealed, and the dead may share one.
    for token in board.public_tokens:
        with turn.limit():
            if token.pk in returned and not token.creature.is_dead:
                board.require_free(token.at, token.creature)
            elif (is_rebuilt or token.pk in returned) and token.at in board.grid.walls:
                message = gettext_noop("This would leave %(name)s in a wall on %(square)s.")
                raise OverLimit(message, name=token.creature.name, square=token.square)
