"""From whatever a phone sends to a small square picture with nothing else in it."""

from io import BytesIO
from typing import IO

from pi_heif import register_heif_opener
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from rules.errors import BadInput
from rules.errors import gettext_noop as _

MEGAPIXELS = 110
# A hero's file is read while the campaign is locked, so its picture must be quick to decode.
FILE_MEGAPIXELS = 1
SIDE = 320
FORMATS = ("JPEG", "HEIF", "PNG", "WEBP", "GIF", "BMP")
CONTENT_TYPE = "image/webp"
# Faces sit above the middle of a tall picture.
FOCUS = (0.5, 0.25)

register_heif_opener()
# Pillow's own limit is lower, and it would warn of every large photo.
Image.MAX_IMAGE_PIXELS = MEGAPIXELS * 1_000_000


def as_portrait(file: IO[bytes], megapixels: int = MEGAPIXELS) -> bytes:
    """Upright, cropped, shrunk and without metadata. Raises `BadInput`."""
    try:
        with Image.open(file, formats=FORMATS) as image:  # reads the header alone
            if image.width * image.height > megapixels * 1_000_000:
                raise Image.DecompressionBombError
            square = _square(image)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise BadInput(
            _("This picture is too large. The limit in megapixels is %(limit)s."), limit=megapixels
        ) from error
    except UnidentifiedImageError as error:
        raise BadInput(_("This file is not a picture in JPEG, HEIC, PNG, WebP, GIF or BMP.")) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:  # the decoders' words for a broken file
        raise BadInput(_("This picture is damaged or cut short.")) from error
    square.info.clear()
    square.save(saved := BytesIO(), "WEBP", quality=85)
    return saved.getvalue()


def from_file(picture: bytes) -> bytes:
    """A portrait that an export held stays byte for byte; anything else is treated as an upload."""
    remade = as_portrait(BytesIO(picture), FILE_MEGAPIXELS)
    with Image.open(BytesIO(picture)) as image:
        is_bare = not {"exif", "xmp", "icc_profile"} & image.info.keys() and not getattr(image, "is_animated", False)
        is_ours = (image.format, image.size) == ("WEBP", (SIDE, SIDE)) and len(picture) <= 4 * SIDE * SIDE
    return picture if is_ours and is_bare else remade


def _square(image: Image.Image) -> Image.Image:
    image.draft(None, (2 * SIDE, 2 * SIDE))  # a JPEG is then decoded at a fraction of its size
    exif = image.getexif()
    for tag in exif.keys() - {ExifTags.Base.Orientation}:
        del exif[tag]  # Turning writes the tags out again, and fails on one that a camera got wrong.
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":  # converting would clip sixteen bits of grey to white
        image = image.point(lambda grey: grey / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return ImageOps.fit(image if image.mode == mode else image.convert(mode), (SIDE, SIDE), centering=FOCUS)
