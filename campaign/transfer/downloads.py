"""Sending text as a file to save."""

import re
from collections.abc import Generator
from contextlib import closing

from django.core.exceptions import BadRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

from campaign.transfer.packing import packed
from campaign.transfer.scanner import CHUNK

# What Windows forbids in a name, and control characters.
UNFIT = re.compile(r'[\s<>:"/\\|?*\x00-\x1f\x7f]+')
NAME_LENGTH = 60
TYPES = {"json": "application/json", "json.gz": "application/gzip", "csv": "text/csv; charset=utf-8"}
COMPRESSIONS = {"": "json", "gzip": "json.gz"}


def download(text: Generator[str], title: str, extension: str) -> StreamingHttpResponse:
    name = UNFIT.sub(" ", title)[:NAME_LENGTH].strip(" .") or "grimuar"
    disposition = content_disposition_header(True, f"{name} {timezone.localdate()}.{extension}")
    headers = {"Content-Disposition": disposition or ""}
    chunks = _in_chunks(text)
    if extension.endswith(".gz"):
        chunks = packed(chunks)
        headers["Content-Encoding"] = "identity"  # or the middleware would compress it again
    return StreamingHttpResponse(chunks, content_type=TYPES[extension], headers=headers)


def json_extension(request: HttpRequest) -> str:
    """A file is plain, unless the address ends in `?compression=gzip`."""
    if (compression := request.GET.get("compression", "")) not in COMPRESSIONS:
        raise BadRequest
    return COMPRESSIONS[compression]


def _in_chunks(text: Generator[str]) -> Generator[bytes]:
    chunk = bytearray()
    with closing(text):  # A download that is broken off must let go of its snapshot at once.
        for piece in text:
            chunk += piece.encode()
            if len(chunk) >= CHUNK:
                yield bytes(chunk)
                chunk.clear()
    yield bytes(chunk)
