"""Compressed files: how far one may unpack, and writing one that stays within that."""

import zlib
from collections.abc import Generator
from contextlib import closing

from campaign import limits

GZIP = b"\x1f\x8b"
GZIP_WINDOW = 16 + zlib.MAX_WBITS
RATIO = 50
UNPACKED_MB = 2_000
# A block of deflate that holds nothing.
PADDING = b"\0\0\0\xff\xff"


def room_in_mb(packed_size: int) -> int:
    """How far a campaign's file may unpack. Any may give as much text as a plain one could have held."""
    return min(max(limits.CAMPAIGN_FILE_MB, RATIO * packed_size // limits.MB + 1), UNPACKED_MB)


def packed(chunks: Generator[bytes]) -> Generator[bytes]:
    """Gzip, padded so that it never shrinks more than `RATIO` times: an import would take that for a bomb."""
    packer = zlib.compressobj(wbits=GZIP_WINDOW)
    taken = given = 0
    with closing(chunks):
        for chunk in chunks:
            taken += len(chunk)
            piece = packer.compress(chunk) + packer.flush(zlib.Z_SYNC_FLUSH)
            while taken > RATIO * (given + len(piece)):
                piece += PADDING
            given += len(piece)
            yield piece
    yield packer.flush()
