"""The map's card on a page. Its parts are worked out only when the template's kept ones are out of date."""

from dataclasses import dataclass

from django.urls import reverse

from campaign.live.touched import FRAME, version_of
from campaign.pages import fragments
from rules.grid import column_name
from sheets.battlemap import drawing
from sheets.battlemap.board import Board
from sheets.models import Character
from sheets.party import Party


def table_map_id(party: Party[Character]) -> int | None:
    def find() -> int | None:
        return party.board.battlemap.pk if party.board else None

    return fragments.latest(party.member, "map", version_of(party.campaign, FRAME), find)


def charges(board: Board[Character]) -> list[Character]:
    """Those whose tokens the reader may pick."""
    member = board.party.member
    return [] if member.campaign.archived else [each for each in board.characters if each.is_run_by(member)]


@dataclass(frozen=True)
class Card:
    board: Board[Character]

    @property
    def columns(self) -> list[str]:
        return [column_name(column) for column in range(self.board.grid.width)]

    @property
    def rows(self) -> range:
        return range(1, self.board.grid.height + 1)

    @property
    def lines(self) -> str:
        return drawing.lines(self.board.grid)

    @property
    def walls(self) -> str:
        return drawing.area(self.board.grid.walls)

    @property
    def picture(self) -> str:
        battlemap = self.board.battlemap
        route = "map_background" if battlemap.on_table else "stored_picture"
        return battlemap.picture and reverse(route, args=[battlemap.campaign_id, battlemap.picture])

    @property
    def charges(self) -> list[Character]:
        return charges(self.board)
