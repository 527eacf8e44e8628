"""From whatever a phone sends to a small square picture with nothing else in it."""

from io import BytesIO
from typing import IO

from PIL import Image, ImageOps

# A hero's file may be read while the campaign is locked, so its picture must be quick to decode.
FILE_MEGAPIXELS = 1
CAMPAIGN_MB = 100
SIDE = 320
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


def from_file(picture: bytes) -> bytes:
    """A portrait that an export held stays byte for byte; anything else is treated as an upload."""
    remade = as_portrait(BytesIO(picture), FILE_MEGAPIXELS)
    return picture if _is_ours(picture) else remade


def _is_ours(picture: bytes) -> bool:
    try:
        image = Image.open(BytesIO(picture), formats=["WEBP"])
    except OSError:
        return False
    is_bare = not {"exif", "xmp", "icc_profile"} & image.info.keys() and not getattr(image, "is_animated", False)
    return is_bare and image.size == (SIDE, SIDE) and len(picture) <= 4 * SIDE * SIDE
