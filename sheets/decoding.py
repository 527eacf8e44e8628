"""From whatever a phone sends to pixels that fit a given square, in bounded memory.

libvips shrinks a picture while it reads it, where Pillow would hold it whole, and a WebP four times over.
"""

import ctypes
import platform
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from math import ceil
from typing import IO

import pi_heif
import pyvips
from PIL import ExifTags, Image, ImageOps

from campaign.limits import MB
from rules.errors import BadInput
from rules.errors import gettext_noop as _

MEGAPIXEL = 1_000_000
MEGAPIXELS = 110
LONGEST_SIDE = 30_000
# What decoding one picture may hold.
MEMORY = 500 * MB
TOO_LARGE = _("This picture is too large. The limit in megapixels is %(limit)s.")
# The decoders' words for a broken file.
BROKEN = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, Image.DecompressionBombError, pyvips.Error)

# A thread and not a lock, since the allocator keeps some freed memory for each thread that has used it.
_one_at_a_time = ThreadPoolExecutor(1, "pictures")

pyvips.cache_set_max(0)
pyvips.concurrency_set(1)
pi_heif.options.DECODE_THREADS = 1
# Pillow's own limit is lower, and it would warn of every large photo.
Image.MAX_IMAGE_PIXELS = MEGAPIXELS * MEGAPIXEL


@dataclass(frozen=True)
class Header:
    size: tuple[int, int]
    shrunk: Callable[[int], Image.Image]
    # What the decoder holds for each pixel of the full size.
    bytes_a_pixel: float = 4


def decode(file: IO[bytes], side: int, megapixels: int | None = None) -> Image.Image:
    """Upright, in RGB or RGBA, at most `side` long and without metadata. Raises `BadInput`.

    A caller that allows only one megapixel waits for nobody.
    """
    if megapixels == 1:
        return _decode(file, side, megapixels)
    return _one_at_a_time.submit(_decode_and_trim, file, side, megapixels or MEGAPIXELS).result()


def header_of(data: bytes, megapixels: int = MEGAPIXELS) -> Header:
    """Raises `BadInput` for what is no picture, or too large a one."""
    header = _header(data)
    width, height = header.size
    limit = min(megapixels, int(MEMORY / header.bytes_a_pixel / MEGAPIXEL))
    if width * height > limit * MEGAPIXEL:
        raise BadInput(TOO_LARGE, limit=limit)
    if max(width, height) > LONGEST_SIDE:
        raise BadInput(
            _("This picture is too long. The limit for a side, in pixels, is %(limit)s."), limit=LONGEST_SIDE
        )
    return header


def _decode_and_trim(file: IO[bytes], side: int, megapixels: int) -> Image.Image:
    """libvips has threads of its own, and glibc would keep what each of them has freed."""
    try:
        return _decode(file, side, megapixels)
    finally:
        if platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)


def _decode(file: IO[bytes], side: int, megapixels: int) -> Image.Image:
    file.seek(0)
    header = header_of(file.read(), megapixels)
    try:
        return header.shrunk(side)
    except BROKEN as error:
        raise BadInput(_("This picture is damaged or cut short.")) from error


def _header(data: bytes) -> Header:
    unknown = BadInput(_("This file is not a picture in JPEG, HEIC, PNG, WebP, GIF or BMP."))
    try:
        if re.match(rb"\x89PNG\r\n\x1a\n|GIF8[79]a|RIFF....WEBP", data, re.DOTALL):
            return _web_header(data)
        return _heic_header(data) if data[4:8] == b"ftyp" else _plain_header(data)
    except Image.DecompressionBombError as error:
        raise BadInput(TOO_LARGE, limit=MEGAPIXELS) from error
    except BROKEN as error:
        raise unknown from error


def _web_header(data: bytes) -> Header:
    image = pyvips.Image.new_from_source(pyvips.Source.new_from_memory(data), "", access="sequential")

    def shrunk(side: int) -> Image.Image:
        source = pyvips.Source.new_from_memory(data)  # A buffer would be copied.
        return _from_vips(pyvips.Image.thumbnail_source(source, side, size="down", option_string="fail_on=truncated"))

    if data.startswith(b"GIF"):  # Pillow holds a byte a pixel, and libvips up to eight.
        return Header((image.width, image.height), lambda side: _from_pillow(Image.open(BytesIO(data)), side))
    if image.get_typeof("interlaced") and image.format == "ushort":  # No row is complete before the last pass.
        return Header((image.width, image.height), shrunk, 2 * image.bands)
    return Header((image.width, image.height), shrunk)


def _heic_header(data: bytes) -> Header:
    header = pi_heif.open_heif(data)

    def shrunk(side: int) -> Image.Image:
        whole = pi_heif.open_heif(data)  # Its pixels are freed with it, before the next picture's turn.
        pixels = whole.data
        image = pyvips.Image.new_from_memory(pixels, *whole.size, len(whole.mode), "uchar")
        return _from_vips(
            image.copy(interpretation="srgb" if image.bands > 2 else "b-w").thumbnail_image(side, size="down")
        )

    samples = {420: 1.5, 422: 2}.get(header.info.get("chroma"), 3) + header.has_alpha
    depth = 2 if header.info["bit_depth"] > 8 else 1
    return Header(header.size, shrunk, 3 * samples * depth)


def _plain_header(data: bytes) -> Header:
    image = Image.open(BytesIO(data), formats=("JPEG", "BMP"))
    if image.format != "BMP" and (scans := pyvips.Image.jpegload_buffer(data)).get("jpeg-multiscan"):
        # A progressive JPEG is held whole, at two bytes a sample.
        samples = scans.bands - 1.5 * scans.get("jpeg-chroma-subsample").startswith("4:2:0")
        return Header(image.size, partial(_from_pillow, image), 2 * samples)
    return Header(image.size, partial(_from_pillow, image))


def _from_vips(image: pyvips.Image) -> Image.Image:
    image = image.colourspace("srgb").cast("uchar")
    return Image.frombytes("RGBA" if image.hasalpha() else "RGB", (image.width, image.height), image.write_to_memory())


def _from_pillow(image: Image.Image, side: int) -> Image.Image:
    scale = side / max(image.size)
    image.draft(None, (ceil(image.width * scale), ceil(image.height * scale)))  # A JPEG is decoded at a fraction.
    image.thumbnail((side, side))
    exif = image.getexif()
    for tag in exif.keys() - {ExifTags.Base.Orientation}:
        del exif[tag]  # Turning writes the tags out again, and fails on one that a camera got wrong.
    ImageOps.exif_transpose(image, in_place=True)
    upright = image.convert("RGBA" if image.has_transparency_data else "RGB")
    upright.info.clear()
    return upright
