"""Who is waited for, on the pages of play. Each part is drawn anew only when the waits change."""

from typing import NamedTuple

from django import template
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaign.live import waiting
from campaign.models import Member, Wait, Why
from campaign.models.lookup import rows_where
from campaign.models.waits import FOES, NEXT_ROUND
from campaign.pages import fragments

register = template.Library()

MOST_NAMED = 6


class Move(NamedTuple):
    """A turn or a post that the reader owes, in words."""

    pk: int
    character: int | None
    matter: str
    url: str
    text: str


class Outlook(NamedTuple):
    """What every page of play shows of the waits."""

    is_waited_for: bool
    moves: tuple[Move, ...]
    # Whose turn the fight waits for: `party`, `foes` or neither.
    side: str


@register.simple_tag
def outlook(member: Member) -> Outlook:
    def work_out() -> Outlook:
        waits = waiting.shown_to(member)
        own = [wait for wait in waits if wait.is_for(member)]
        # Other waits have notices of their own.
        owed = [wait for wait in _without_posts_of_turns(own) if wait.why in (Why.TURN, Why.POST)]
        if any(wait.why in (Why.OPPORTUNITY, Why.PROMPT) for wait in own):  # Those belong to this round.
            owed = [wait for wait in owed if wait.matter != NEXT_ROUND]
        return Outlook(bool(own), tuple(map(_move, owed)), _side_to_move(waits))

    return fragments.latest(member, "outlook", member.campaign.waited or 0, work_out)


@register.simple_tag
def your_move(member: Member, character_id: int | None) -> str:
    """Empty unless the member is waited for. The sheet of a character that is speaks of no other."""

    def draw() -> str:
        is_waited_for, moves, _side = outlook(member)
        here = [move for move in moves if character_id and move.character == character_id]
        context = {"campaign": member.campaign, "moves": here or moves}
        return render_to_string("waiting/your_move.html", context) if is_waited_for else ""

    return fragments.latest(member, f"your-move:{character_id}", member.campaign.waited or 0, draw)


@register.simple_tag
def who_is_waited_for(member: Member) -> str:
    def draw() -> str:
        campaign, waits = member.campaign, waiting.shown_to(member)
        away = [each for each in rows_where(Member, campaign_id=campaign.pk) if each.is_away]
        longest = _longest_of_each(waits)
        context = {
            "member": member,
            "campaign": campaign,
            "waits": _without_posts_of_turns(waits),
            "named": longest[:MOST_NAMED],
            "unnamed": len(longest[MOST_NAMED:]),
            "waits_for_players": any(wait.user_id for wait in waits),
            "away": [(campaign.player_names[each.user_id], each.away_until) for each in away],
            "away_until": next((each.away_until for each in away if each.pk == member.pk), None),
        }
        return render_to_string("waiting/line.html", context)

    return fragments.latest(member, "waits", member.campaign.waited or 0, draw)


def _move(wait: Wait) -> Move:
    brief = _("Foes").lower() if wait.matter == FOES else wait.name
    text = brief if wait.why == Why.TURN and brief else str(wait)
    return Move(wait.pk, wait.character, wait.matter, wait.url, text)


def _side_to_move(waits: list[Wait]) -> str:
    turns = [wait for wait in waits if wait.why == Why.TURN]
    if any(wait.matter == FOES for wait in turns):
        return "foes"
    return "party" if any(wait.character for wait in turns) else ""


def _without_posts_of_turns(waits: list[Wait]) -> list[Wait]:
    """Taking a turn, or passing it, also answers for the post."""
    in_turn = {wait.character for wait in waits if wait.why == Why.TURN and wait.character}
    return [wait for wait in waits if wait.why != Why.POST or wait.character not in in_turn]


def _longest_of_each(waits: list[Wait]) -> list[Wait]:
    """One for each player's character, and one for the GM."""
    longest: dict[int | None, Wait] = {}
    for wait in sorted(waits, key=lambda wait: wait.since):
        longest.setdefault(wait.user_id and wait.character, wait)
    return list(longest.values())
