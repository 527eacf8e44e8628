"""An uploaded file as text, a piece at a time, whether it came plain or compressed."""

import os
import zlib
from gzip import BadGzipFile, GzipFile
from http import HTTPStatus
from typing import IO

from django.utils.translation import gettext as _

from campaign import limits
from campaign.errors import Rejected
from campaign.transfer import encoding, packing
from campaign.transfer.flaws import Flaw

# How much of a file decides its encoding. Decoded whole, a file can take seven times its size in memory.
SAMPLE = 8 * limits.MB


class Source:
    def __init__(self, file: IO[bytes], megabytes: int | None = None) -> None:
        """`megabytes` is the most text that it may hold; by default, what a campaign's file of its size may."""
        self._file = file
        self._size = file.seek(0, os.SEEK_END)
        self._megabytes = megabytes or packing.room_in_mb(self._size)
        file.seek(0)
        is_packed = file.read(len(packing.GZIP)) == packing.GZIP
        file.seek(0)
        self._bytes = GzipFile(fileobj=file, mode="rb") if is_packed else file
        self._decoder = encoding.decoder_for(self._sample())
        self._bytes.seek(0)

    @property
    def share_read(self) -> float:
        return self._file.tell() / self._size

    def read(self, size: int) -> str:
        """The text of about so many bytes more. It is empty only at the end."""
        try:
            while data := self._take(size):
                if text := self._decoder.decode(data):
                    return text
            return self._decoder.decode(b"", final=True)
        except UnicodeError:
            raise encoding.not_text() from None

    def _sample(self) -> bytes:
        """It ends between two letters: in each of our encodings, two ASCII bytes at an even place begin one."""
        data = self._take(SAMPLE)
        if len(data) < SAMPLE:
            return data
        return data[: next((end for end in range(SAMPLE - 2, 0, -2) if data[end : end + 2].isascii()), None)]

    def _take(self, size: int) -> bytes:
        try:
            data = self._bytes.read(size)
        except (EOFError, BadGzipFile, zlib.error):
            raise Flaw(_("The compressed file is cut short or damaged. Download or copy it again.")) from None
        if self._bytes.tell() > self._megabytes * limits.MB:
            message = _("This file unpacks to too much. For one of its size, the limit is %(limit)s MB.")
            raise Rejected(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message % {"limit": self._megabytes})
        return data
