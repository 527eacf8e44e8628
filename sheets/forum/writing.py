"""Writing a post around a character's actions."""

from dataclasses import replace
from http import HTTPStatus

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaign.access import member_or_404
from campaign.views.links import origin
from sheets.forum import drafts, posts, ranges
from sheets.forum.formats import FORMATS
from sheets.forum.posts import Composer
from sheets.forum.views import address, own_character
from sheets.views import party_of


@login_required
@require_safe
def dialog(request: HttpRequest, campaign_id: int, character_id: int, after: int | None = None) -> HttpResponse:
    """The dialog in which a post is put together. `after` reaches back to entries that were just copied."""
    member = member_or_404(request.user, campaign_id)
    party = party_of(member)
    character, composer = own_character(party, character_id), Composer(party, origin(request))
    draft = drafts.draft_of(member, character)
    numbers = drafts.range_of(draft, party, character, after)
    events, left_out = posts.latest(ranges.turn(party, character, numbers))
    blocks, status = [composer.line(event) for event in events], composer.status(character)
    lines = [
        {
            "number": event.number,
            "text": FORMATS["plain"].write([replace(block, link="")]),
            "is_usual": not ranges.is_set_up(event),
            "is_ticked": ranges.is_set_up(event) == (event.number in draft.flipped),
        }
        for event, block in zip(events, blocks, strict=True)
    ]
    written = {
        key: {
            "lines": [each.write([block]) for block in blocks],
            "lineBreak": each.line_break,
            "status": each.write(status),
        }
        for key, each in FORMATS.items()
    }
    last = ranges.last_copied(member, character)
    context = {
        "member": member,
        "campaign": member.campaign,
        "character": character,
        "draft": draft,
        "numbers": numbers,
        "lines": lines,
        "left_out": left_out,
        "written": written,
        "formats": FORMATS,
        "url": address("writing", character),
        "last_url": address("writing_from", character, last.after) if last.after < numbers.after else "",
        "mark_url": address("copied", character, *numbers) if events else "",
    }
    return render(request, "sheets/forum/writing.html", context)


@login_required
@require_POST
def save_draft(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    member = member_or_404(request.user, campaign_id)
    character, form = own_character(party_of(member), character_id), drafts.DraftForm(request.POST)
    if not form.is_valid():
        why = next(iter(form.errors.values()))[0]
        message = _("The draft is not saved. %(why)s") % {"why": why}
        return JsonResponse({"error": message}, status=HTTPStatus.BAD_REQUEST)
    draft, is_saved = drafts.save(member, character, form)
    return JsonResponse({"revision": draft.revision}, status=HTTPStatus.OK if is_saved else HTTPStatus.CONFLICT)
