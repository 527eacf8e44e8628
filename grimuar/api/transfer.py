"""A campaign's file, out and in."""

from http import HTTPStatus
from tempfile import TemporaryFile

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from campaign.access import gm_or_403, member_or_404
from campaign.errors import Rejected
from campaign.transfer import exporting
from campaign.transfer.downloads import download
from campaign.transfer.importing import MEGABYTES, Import
from grimuar.api import as_json
from grimuar.api.endpoint import answer
from sheets.transfer.views import character_download

MB = 2**20


def export_campaign(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    gm = gm_or_403(request.user, campaign_id)
    return download(exporting.campaign_file(gm), gm.campaign.name, "json")


def export_character(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponseBase:
    return character_download(member_or_404(request.user, campaign_id), character_id)


def import_campaign(request: HttpRequest) -> HttpResponseBase:
    with TemporaryFile() as file:
        while chunk := request.read(MB):
            file.write(chunk)
            if file.tell() > MEGABYTES * MB:
                message = _("That is too large. The limit is %(limit)s MB.") % {"limit": MEGABYTES}
                raise Rejected(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
        gm = Import(request.user, file).run()
    return answer(as_json.campaign(request, member_or_404(request.user, gm.campaign_id)), HTTPStatus.CREATED)
