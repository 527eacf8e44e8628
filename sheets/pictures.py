"""From whatever a phone sends to a picture with nothing else in it: a small square portrait, or a whole one."""

from http import HTTPStatus
from io import BytesIO
from typing import IO

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from campaign import limits
from campaign.errors import Rejected, too_large
from rules.errors import BadInput

# A hero's file may be read while the campaign is locked, so its picture must be quick to decode.
FILE_MEGAPIXELS = 1
CAMPAIGN_MB = 100
SIDE = 320
NOTE_SIDE = 1_600
LONGEST_SIDE = 2_400
# A picture of up to this many squares in a row is cropped with no loss of detail.
WIDEST = 4
CONTENT_TYPE = "image/webp"
# Faces sit above the middle of a tall picture.
FOCUS = (0.5, 0.25)


def as_portrait(file: IO[bytes], megapixels: int | None = None) -> bytes:
    """Upright, cropped, shrunk and without metadata. Raises `BadInput`."""
    from sheets.decoding import decode  # Its libraries are large, and many a server never gets a picture.

    square = ImageOps.fit(decode(file, WIDEST * SIDE, megapixels), (SIDE, SIDE), centering=FOCUS)
    square.save(saved := BytesIO(), "WEBP", quality=85)
    return saved.getvalue()


def shrunk(file: IO[bytes], side: int) -> bytes:
    """Upright, whole, at most `side` long (up to `LONGEST_SIDE`) and without metadata. Raises `BadInput`."""
    from sheets.decoding import decode

    decode(file, side).save(saved := BytesIO(), "WEBP", quality=80, method=2)
    return saved.getvalue()


def from_upload(file: "UploadedFile[bytes] | None", side: int | None = None) -> bytes:
    """A portrait, or with `side` a whole picture. Raises `Rejected`."""
    if file is None or not file.size:
        raise Rejected(HTTPStatus.BAD_REQUEST, _("Choose a picture: no file came, or an empty one."))
    if file.size > limits.PORTRAIT_MB * limits.MB:
        raise too_large(limits.PORTRAIT_MB)
    try:
        return shrunk(file, side) if side else as_portrait(file)
    except BadInput as refusal:
        raise Rejected.by_rule(refusal) from refusal


def size_of(picture: bytes) -> tuple[int, int]:
    """Read from its header alone. Raises `BadInput`."""
    from sheets.decoding import header_of

    return header_of(picture).size


def is_finished(picture: bytes) -> bool:
    """Whether a campaign's file may bring it as it is. A large one is not decoded: a few bytes can hold megapixels."""
    size = size_of(picture)
    if size == (SIDE, SIDE):
        return from_file(picture) == picture
    return max(size) <= LONGEST_SIDE and _is_bare(picture, size)


def from_file(picture: bytes) -> bytes:
    """A portrait that an export held stays byte for byte; anything else is treated as an upload."""
    remade = as_portrait(BytesIO(picture), FILE_MEGAPIXELS)
    return picture if _is_bare(picture, (SIDE, SIDE)) else remade


def _is_bare(picture: bytes, size: tuple[int, int]) -> bool:
    try:
        image = Image.open(BytesIO(picture), formats=["WEBP"])
    except OSError:
        return False
    is_bare = not {"exif", "xmp", "icc_profile"} & image.info.keys() and not getattr(image, "is_animated", False)
    return is_bare and image.size == size and len(picture) <= 4 * max(*size, SIDE) ** 2
