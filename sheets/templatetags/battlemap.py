"""The map on the pages of play, and on an encounter's."""

from functools import partial
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.functional import SimpleLazyObject
from django.utils.safestring import SafeString

from campaign.models.lookup import rows_where
from campaign.pages.fragments import Parts
from campaign.views.table import REGION
from sheets.battlemap import drawing
from sheets.battlemap.board import Board
from sheets.battlemap.card import Card, table_map_id
from sheets.models import Character, Token
from sheets.party import Party

register = template.Library()


@register.filter
def has_map(party: Party[Character]) -> bool:
    return table_map_id(party) is not None


@register.simple_tag(takes_context=True)
def table_map(context: template.Context, actor: Character | None = None) -> str:
    """The tokens' places are the panel's region, so that a move redraws nothing else."""
    party = context["party"]
    if not has_map(party):
        return ""
    card = SimpleLazyObject(partial(_table_card, party))
    return _draw(party, card=card, parts=context["parts"], faces=drawing.table_faces(party), tokens=REGION, actor=actor)


@register.simple_tag
def table_tokens(party: Party[Character]) -> SafeString:
    tokens = rows_where(Token, battlemap_id=table_map_id(party) or [], archived=False)
    return drawing.standing(tokens, drawing.table_faces(party))


@register.simple_tag
def encounter_map(board: Board[Character]) -> str:
    faces = drawing.faces(board.party, board.characters, Parts({}))
    drawn = {"faces": faces, "tokens": drawing.standing(board.tokens, faces)}
    return _draw(board.party, card=Card(board), parts=Parts({}), encounter=board.battlemap.encounter_id, **drawn)


def _table_card(party: Any) -> Card:
    return Card(party.board)


def _draw(party: Party[Character], **context: object) -> str:
    can_build = party.member.is_gm and not party.campaign.archived
    return render_to_string("battlemap/card.html", {"campaign": party.campaign, "can_build": can_build, **context})
