import struct
import zlib
from io import BytesIO

from PIL import Image


def picture(kind="JPEG", size=(900, 600), mode="RGB", colour="red", **options):
    Image.new(mode, size, colour).save(saved := BytesIO(), kind, **options)
    return saved.getvalue()


def claiming(width, height):
    """A tiny PNG whose header claims this size."""
    real = picture("PNG", (1, 1))
    header = b"IHDR" + struct.pack(">II", width, height) + real[24:29]
    return real[:12] + header + struct.pack(">I", zlib.crc32(header)) + real[33:]
