"""A campaign's file, out and in."""

from http import HTTPStatus
from tempfile import TemporaryFile

from django.http import HttpRequest, HttpResponseBase

from campaign import limits
from campaign.access import gm_or_403, member_or_404
from campaign.errors import too_large
from campaign.transfer import exporting
from campaign.transfer.downloads import download
from campaign.transfer.importing import Import
from grimuar.api import as_json
from grimuar.api.endpoint import answer
from sheets.transfer.views import character_download


def export_campaign(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    gm = gm_or_403(request.user, campaign_id)
    return download(exporting.campaign_file(gm), gm.campaign.name, "json")


def export_character(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponseBase:
    return character_download(member_or_404(request.user, campaign_id), character_id)


def import_campaign(request: HttpRequest) -> HttpResponseBase:
    with TemporaryFile() as file:
        while chunk := request.read(limits.MB):
            file.write(chunk)
            if file.tell() > limits.CAMPAIGN_FILE_MB * limits.MB:
                raise too_large(limits.CAMPAIGN_FILE_MB)
        gm = Import(request.user, file).run()
    return answer(as_json.campaign(request, member_or_404(request.user, gm.campaign_id)), HTTPStatus.CREATED)
