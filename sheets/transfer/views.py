from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.views.decorators.http import require_POST, require_safe

from campaign.access import member_or_404
from campaign.errors import Rejected
from campaign.models import Member
from campaign.play import play
from campaign.transfer.downloads import download, json_extension
from campaign.views import answers
from campaign.views.transfer import uploaded
from sheets.transfer import hero_file
from sheets.views import sheet_context


@login_required
@require_safe
def export(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponseBase:
    return character_download(member_or_404(request.user, campaign_id), character_id, json_extension(request))


def character_download(member: Member, character_id: int, extension: str = "json") -> HttpResponseBase:
    hero = sheet_context(member, character_id)["character"]
    if not hero.is_hero:
        raise Http404
    if not hero.is_run_by(member):  # The file holds its private notes.
        raise PermissionDenied
    return download(hero_file.write(hero), hero.name, extension)


@login_required
@require_POST
def bring(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    member_or_404(request.user, campaign_id)
    try:
        data = {"file": hero_file.parse(uploaded(request))}
        played = play(request.user, campaign_id, "import_character", data, request.POST.get("key", ""))
    except Rejected as rejected:
        return answers.refusal(request, rejected)
    return answers.result(played)
