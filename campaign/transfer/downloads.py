"""Sending text as a file to save."""

import re
from collections.abc import Generator, Iterator
from contextlib import closing

from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

from campaign.transfer.scanner import CHUNK

# What Windows forbids in a name, and control characters.
UNFIT = re.compile(r'[\s<>:"/\\|?*\x00-\x1f\x7f]+')
NAME_LENGTH = 60
TYPES = {"json": "application/json", "csv": "text/csv; charset=utf-8"}


def download(text: Generator[str], title: str, extension: str) -> StreamingHttpResponse:
    name = UNFIT.sub(" ", title)[:NAME_LENGTH].strip(" .") or "grimuar"
    disposition = content_disposition_header(True, f"{name} {timezone.localdate()}.{extension}")
    headers = {"Content-Disposition": disposition or "", "Cache-Control": "no-store"}
    return StreamingHttpResponse(_in_chunks(text), content_type=TYPES[extension], headers=headers)


def _in_chunks(text: Generator[str]) -> Iterator[bytes]:
    chunk = bytearray()
    with closing(text):  # A download that is broken off must let go of its snapshot at once.
        for piece in text:
            chunk += piece.encode()
            if len(chunk) >= CHUNK:
                yield bytes(chunk)
                chunk.clear()
    yield bytes(chunk)
