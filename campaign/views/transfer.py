"""A campaign's ways out and in: its file, its log as a table, and importing."""

from __future__ import annotations

import json
import logging
from collections.abc import Iterator
from http import HTTPStatus
from itertools import groupby
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.core.files.uploadedfile import UploadedFile
from django.db import OperationalError
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from campaign import limits
from campaign.access import gm_or_403, member_or_404
from campaign.errors import Rejected
from campaign.models import Member
from campaign.transfer import exporting, spreadsheet
from campaign.transfer.downloads import download, json_extension
from campaign.transfer.importing import Import
from campaign.views.links import origin

logger = logging.getLogger(__name__)

PROGRESS = "application/x-ndjson"
# Neither compression nor a proxy may hold the lines back.
UNBUFFERED = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}


@login_required
@require_safe
def export(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    gm = gm_or_403(request.user, campaign_id)
    return download(exporting.campaign_file(gm), gm.campaign.name, json_extension(request))


@login_required
@require_safe
def log_table(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    member = member_or_404(request.user, campaign_id)
    separator = request.GET.get("separator") or spreadsheet.usual_separator()
    if separator not in spreadsheet.SEPARATORS:
        raise BadRequest
    text = spreadsheet.log_file(member, separator, request.LANGUAGE_CODE, origin(request))
    return download(text, member.campaign.name, "csv")


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest) -> HttpResponseBase:
    """The page's script asks for progress, a line at a time. A plain form waits for the end."""
    context: dict[str, Any] = {"megabytes": limits.CAMPAIGN_FILE_MB}
    if request.method != "POST":
        return render(request, "transfer/import.html", context)
    if request.headers.get("Accept") == PROGRESS:
        lines = (json.dumps(news) + "\n" for news in _progress(request))
        return StreamingHttpResponse(lines, content_type=PROGRESS, headers=UNBUFFERED)
    try:
        return redirect(_welcome(Import(request.user, uploaded(request)).run()))
    except Rejected as rejected:
        return render(request, "transfer/import.html", context | {"problem": rejected.message}, status=rejected.status)


def uploaded(request: HttpRequest) -> UploadedFile[bytes]:
    file = request.FILES.get("file")
    if not isinstance(file, UploadedFile) or not file.size:
        raise Rejected(HTTPStatus.BAD_REQUEST, _("Choose a file: none came, or an empty one."))
    return file


def _progress(request: HttpRequest) -> Iterator[dict[str, Any]]:
    with translation.override(request.LANGUAGE_CODE):
        try:
            work = Import(request.user, uploaded(request))
            yield from ({"percent": percent} for percent, _repeats in groupby(work))
            yield {"url": _welcome(work.gm)}
        except Rejected as rejected:
            yield {"problem": rejected.message}
        except OperationalError:  # The answer has begun, so no middleware can explain this.
            logger.exception("An import could not be stored")
            yield {"problem": _("The server's database is busy, full or away. Try again in a moment.")}


def _welcome(gm: Member) -> str:
    """Where the GM hands out the invite and the characters."""
    return reverse("settings", args=[gm.campaign_id]) + "?imported"
