"""Each post is answered as its preview dialog. One tap copies the text out of that without showing it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaign.access import member_or_404
from campaign.secrecy import ANYONE
from campaign.views.links import origin
from sheets.forum import drafts, ranges
from sheets.forum.formats import FORMATS
from sheets.forum.posts import Composer
from sheets.forum.ranges import EventRange
from sheets.models import Character, Role
from sheets.party import Party
from sheets.views import party_of


def previewed(compose: Callable[..., dict[str, Any]]) -> Callable[..., HttpResponse]:
    """Make a view of a function that gives a post's `heading` and `blocks`. POST chooses the format first."""

    @login_required
    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(compose)
    def view(request: HttpRequest, campaign_id: int, **which: int) -> HttpResponse:
        member = member_or_404(request.user, campaign_id)
        post = compose(Composer(party_of(member), origin(request)), **which)
        if request.method == "POST":
            member.forum_format = request.POST.get("format", "")
            if member.forum_format not in FORMATS:
                raise BadRequest
            member.save(update_fields=["forum_format"])
        text = FORMATS[member.forum_format].write(post["blocks"])
        context = {"url": request.path, "text": text, "formats": FORMATS, "chosen": member.forum_format}
        return render(request, "sheets/forum/preview.html", {"campaign": member.campaign} | context | post)

    return view


@previewed
def roll(composer: Composer, number: int) -> dict[str, Any]:
    party = composer.party
    event = get_object_or_404(ANYONE.events(party.campaign), number=number)
    if acted := event.mentions.filter(acted=True).first():
        actor = party.find(acted.character)
    else:
        actor = ranges.sole_hero(party) if event.author_id == party.member.user_id else None
    heading = _("Entry #%(number)s") % {"number": number}
    return {"heading": heading, "blocks": [composer.entry(event), *composer.status(actor)]}


@previewed
def turn(composer: Composer, character_id: int, **earlier: int) -> dict[str, Any]:
    """What the character has done since the last copy; or, asked for an `earlier` range, that one again."""
    party = composer.party
    character = own_character(party, character_id)
    last = ranges.last_copied(party.member, character)
    numbers = _range(party, **earlier) if earlier else EventRange(last.until, party.campaign.version)
    entries = composer.entries(ranges.turn(party, character, numbers).exclude(ranges.SET_UP))
    return {
        "heading": _("To the post"),
        "subheading": character.name,
        "blocks": [*entries, *composer.status(character)],
        "url": address("earlier_turn", character, *numbers),
        "is_empty": not entries,
        "mark_url": address("copied", character, *numbers) if entries else "",
        "last_url": address("earlier_turn", character, *last) if last.until and last != numbers else "",
        "writing_url": address("writing_from", character, numbers.after),
        "has_draft": drafts.draft_of(party.member, character).is_begun,
    }


@login_required
@require_POST
def copied(request: HttpRequest, campaign_id: int, character_id: int, after: int, until: int) -> HttpResponse:
    """The page says so only once the text is on the clipboard."""
    party = party_of(member_or_404(request.user, campaign_id))
    ranges.mark_copied(party.member, own_character(party, character_id), _range(party, after, until))
    return HttpResponse(status=204)


@previewed
def sheet(composer: Composer, character_id: int) -> dict[str, Any]:
    character = _public(composer.party, character_id)
    return {"heading": _("The sheet as text"), "subheading": character.name, "blocks": composer.sheet(character)}


@previewed
def round_summary(composer: Composer) -> dict[str, Any]:
    number, numbers = ranges.latest_round(composer.party)
    entries = composer.entries(ranges.story(composer.party, numbers))
    blocks = [composer.round_heading(number), *entries, *composer.state(), *composer.map()]
    return {"heading": _("Round summary"), "blocks": blocks}


@previewed
def party_state(composer: Composer) -> dict[str, Any]:
    return {"heading": _("The party's state"), "blocks": composer.state()}


def address(route: str, character: Character, *numbers: int) -> str:
    return reverse(f"forum:{route}", args=[character.campaign_id, character.pk, *numbers])


def _public(party: Party[Character], character_id: int) -> Character:
    character = party.find(character_id)
    if character is None or character.role == Role.STASH or not character.is_public:
        raise Http404
    return character


def own_character(party: Party[Character], character_id: int) -> Character:
    character = _public(party, character_id)
    if not character.is_run_by(party.member):
        raise PermissionDenied
    return character


def _range(party: Party[Character], after: int, until: int) -> EventRange:
    if not after <= until <= party.campaign.version:
        raise Http404
    return EventRange(after, until)
