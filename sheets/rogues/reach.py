"""What the map says of two creatures. With no map, or for anyone off it, it says nothing."""

from typing import cast

from rules.rogues.positions import feet_between
from rules.rogues.reach import Gap
from sheets.party import Party
from sheets.rogues.board import RoguesBoard
from sheets.rogues.models import Character


def is_placed(party: Party[Character], character: Character) -> bool:
    return bool(party.board and party.board.square_of(character))


def is_engaged(party: Party[Character], character: Character) -> bool:
    return cast("RoguesBoard", party.board).is_engaged(character) if party.board else character.engaged


def gap(party: Party[Character], one: Character, other: Character) -> Gap | None:
    if not ((board := party.board) and (here := board.square_of(one)) and (there := board.square_of(other))):
        return None
    return Gap(feet_between(here, there), is_walled=not board.grid.has_line(here, there))
