"""Campaigns' and heroes' files, out and in."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO

from django.http import HttpRequest, HttpResponseBase

from campaign import limits
from campaign.access import gm_or_403, member_or_404
from campaign.errors import too_large
from campaign.transfer import exporting
from campaign.transfer.downloads import download, json_extension
from campaign.transfer.importing import Import
from grimuar.api import as_json
from grimuar.api.endpoint import created
from grimuar.api.reading import idempotency_key
from grimuar.api.views import play_and_answer
from sheets.transfer import hero_file
from sheets.transfer.views import character_download


def export_campaign(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    gm = gm_or_403(request.user, campaign_id)
    return download(exporting.campaign_file(gm), gm.campaign.name, json_extension(request))


def export_character(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponseBase:
    return character_download(member_or_404(request.user, campaign_id), character_id, json_extension(request))


def import_campaign(request: HttpRequest) -> HttpResponseBase:
    with _body(request, limits.CAMPAIGN_FILE_MB) as file:
        work = Import(request.user, file, idempotency_key(request))
        gm = member_or_404(request.user, work.run().campaign_id)
    return created(as_json.campaign(request, gm), is_repeat=work.is_repeat)


def import_character(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    """The action `import_character`, for a file that is compressed or too large to be a field."""
    member_or_404(request.user, campaign_id)
    with _body(request, hero_file.FILE_MB) as file:
        data = {"file": hero_file.parse(file)}
    return play_and_answer(request, campaign_id, "import_character", data)


@contextmanager
def _body(request: HttpRequest, megabytes: int) -> Iterator[IO[bytes]]:
    with TemporaryFile() as file:
        while chunk := request.read(limits.MB):
            file.write(chunk)
            if file.tell() > megabytes * limits.MB:
                raise too_large(megabytes)
        yield file
