"""What the map's PNG is put together from: walls, tokens and lettering."""

import re
import unicodedata
from functools import cache

import fontpkg
from PIL import Image, ImageDraw, ImageFont, ImageOps

from sheets.battlemap.snapshot import Figure

FLOOR, INK = "#fcf8ee", "#2a211a"
WALL, HATCHING = "#3b3128", "#b3a48e"
ALLY, FOE, FALLEN = "#1f5585", "#a32318", "#857b70"
# Pillow draws shapes with jagged edges, so a token is drawn larger and shrunk.
SMOOTHING = 3
# The font has none, and would draw boxes.
EMOJI = re.compile(r"[\u200d\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]")


def wall(size: int) -> Image.Image:
    """Hatched, so that it shows on a dark background too."""
    side = size * SMOOTHING
    tile = Image.new("RGB", (side, side), WALL)
    pen, step = ImageDraw.Draw(tile), side / (size // 12)
    for stroke in range(2 * (size // 12) + 1):
        pen.line((stroke * step, 0, 0, stroke * step), HATCHING, SMOOTHING + 1)
    return tile.reduce(SMOOTHING)


def token(figure: Figure, face: Image.Image | None, side: int) -> Image.Image:
    """Allies are round and foes square, for those who can't tell the colours. A stroke is down, and a cross dead."""
    size = side * SMOOTHING
    image = Image.new("RGBA", (size, size))
    pen, rim = ImageDraw.Draw(image), max(size // 28, SMOOTHING)

    def shape(on: ImageDraw.ImageDraw, inset: int, fill: str) -> None:
        radius = max(size // 4 - inset, 1) if figure.is_foe else size
        on.rounded_rectangle((inset, inset, size - 1 - inset, size - 1 - inset), radius, fill)

    shape(pen, 0, FLOOR)
    shape(pen, rim, colour(figure))
    if face:
        shape(ImageDraw.Draw(mask := Image.new("L", image.size)), 3 * rim, "white")
        face = Image.alpha_composite(Image.new("RGBA", image.size, FLOOR), ImageOps.fit(face, image.size))
        image.paste(face.convert("L") if figure.status == "dead" else face, mask=mask)
    else:
        letters = font(int(size * min(0.6, 1.05 / max(len(figure.monogram), 1) ** 0.85)))
        pen.text((size / 2, size / 2), figure.monogram, FLOOR, letters, "mm")
    near, far = size // 5, size - size // 5
    if figure.status != "ok":
        pen.line((near, far, far, near), INK, 2 * rim)
    if figure.status == "dead":
        pen.line((near, near, far, far), INK, 2 * rim)
    return image.reduce(SMOOTHING)


def colour(figure: Figure) -> str:
    return FALLEN if figure.status == "dead" else FOE if figure.is_foe else ALLY


def shortened(name: str, letters: ImageFont.FreeTypeFont, width: float) -> str:
    """A number at its end is kept, since it tells one goblin from another."""
    name = " ".join(EMOJI.sub("", unicodedata.normalize("NFC", name)).split())
    start, _, number = name.rpartition(" ")
    start, end = (start, f"… {number}") if number.isdecimal() and len(number) <= 3 else (name, "…")
    while start and letters.getlength(name) > width:
        start = start[:-1].rstrip()
        name = start + end
    return name


@cache
def font(size: int, weight: int = 700) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fontpkg.path("PT Sans", weight), size, layout_engine=ImageFont.Layout.BASIC)
