"""A snapshot of the map as a PNG. Its only words are names, so one picture serves every language."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from io import BytesIO
from itertools import product
from math import ceil

import fontpkg
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from rules.errors import BadInput
from rules.grid import Square, column_name
from sheets.battlemap.snapshot import Figure, Snapshot
from sheets.decoding import decode
from sheets.pictures import LONGEST_SIDE

PAPER, FLOOR, INK, FAINT = "#f3ecdd", "#fcf8ee", "#2a211a", "#67594a"
WALL, HATCHING = "#3b3128", "#b3a48e"
ALLY, FOE, FALLEN = "#1f5585", "#a32318", "#857b70"
# A dark line beside a light one shows on any background.
GRID = ((42, 33, 26, 72), (252, 248, 238, 72))

# In pixels. A map is about `SIDE` long, unless its squares would be too small or too large.
SIDE = 960
SMALLEST_SQUARE, LARGEST_SQUARE = 26, 88
NARROWEST = 560
# A forum shrinks a picture to its own width, so the names are sized by the picture's.
LETTERS_ACROSS = 50
LEGEND_COLUMNS = 3
MOST_IN_LEGEND = 90
# Pillow draws shapes with jagged edges, so a token is drawn larger and shrunk.
SMOOTHING = 3
BACKGROUND_COLOURS = 32
# The font has none, and would draw boxes.
EMOJI = re.compile(r"[\u200d\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]")

Box = tuple[int, int, int, int]


def draw(snapshot: Snapshot, pictures: Mapping[str, bytes]) -> bytes:
    """`pictures` holds the background and the portraits, by digest."""
    image = _Drawing(snapshot, pictures).finished()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(saved := BytesIO(), "PNG")
    return saved.getvalue()


class _Drawing:
    def __init__(self, snapshot: Snapshot, pictures: Mapping[str, bytes]) -> None:
        self.map, self.pictures, self.walls = snapshot, pictures, snapshot.walls
        self.square = min(max(SIDE // max(snapshot.width, snapshot.height), SMALLEST_SQUARE), LARGEST_SQUARE)
        self.size = (snapshot.width * self.square, snapshot.height * self.square)
        self.margin = 40
        self.width = max(self.size[0] + 2 * self.margin, NARROWEST)
        self.left, self.top = (self.width - self.size[0]) // 2, self.margin
        self.type_size = min(max(self.width // LETTERS_ACROSS, 17), 27)
        self.line = 2 * self.type_size
        self.legend_top = self.top + self.size[1] + self.margin + self.type_size // 2
        self.legend_columns = LEGEND_COLUMNS if self.width > 1.5 * NARROWEST else 2
        self.legend_rows = ceil(min(len(snapshot.figures), MOST_IN_LEGEND + 1) / self.legend_columns)
        legend_height = self.legend_rows and self.legend_rows * self.line + self.type_size
        self.image = Image.new("RGB", (self.width, self.legend_top + legend_height), PAPER)
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self.faces = {
            digest: self._decoded(digest, LARGEST_SQUARE * SMOOTHING, megapixels=1)
            for digest in {figure.portrait for figure in snapshot.figures}
        }

    def finished(self) -> Image.Image:
        self._floor()
        self._grid()
        self._coordinates()
        # Whoever stands on the fallen is drawn over them.
        figures = sorted(self.map.figures, key=lambda figure: (figure.status != "dead", figure.status == "ok"))
        for figure in figures:
            left, top, *_ = self._box(figure.column, figure.row)
            self._token(figure, left + 1, top + 1, self.square - 1)
        self._names({(figure.column, figure.row): figure for figure in figures})
        self._legend()
        return self.image

    def _floor(self) -> None:
        floor = Image.new("RGB", self.size, FLOOR)
        if picture := self._decoded(self.map.background, LONGEST_SIDE):
            # It lies across the whole width, and what hangs below the last row is cut off.
            scale = self.size[0] / picture.width
            height = min(ceil(picture.height * scale), self.size[1])
            shown = (0, 0, picture.width, min(height / scale, picture.height))
            picture = picture.resize((self.size[0], height), box=shown)
            floor.paste(picture, mask=picture)
            # Grain and fine shades would make the file several times larger.
            floor = floor.filter(ImageFilter.SMOOTH).quantize(BACKGROUND_COLOURS, Image.Quantize.FASTOCTREE)
        self.image.paste(floor, (self.left, self.top))

    def _grid(self) -> None:
        right, bottom = self.left + self.size[0], self.top + self.size[1]
        for shift, colour in enumerate(GRID):
            for x in range(self.left + shift, right, self.square):
                self.pen.line((x, self.top, x, bottom), colour)
            for y in range(self.top + shift, bottom, self.square):
                self.pen.line((self.left, y, right, y), colour)
        tile = _wall(self.square)
        for wall in self.walls:
            self.image.paste(tile, self._box(*wall))
        self.pen.rectangle((self.left - 1, self.top - 1, right + 1, bottom + 1), outline=INK, width=2)

    def _coordinates(self) -> None:
        font, gap = _font(min(self.square * 3 // 5, 22)), self.margin // 2
        for column in range(self.map.width):
            x = self.left + (column + 0.5) * self.square
            for edge in (self.top - gap, self.top + self.size[1] + gap):
                self.pen.text((x, edge), column_name(column), FAINT, font, "mm")
        for row in range(self.map.height):
            y = self.top + (row + 0.5) * self.square
            for edge in (self.left - gap, self.left + self.size[0] + gap):
                self.pen.text((edge, y), str(row + 1), FAINT, font, "mm")

    def _token(self, figure: Figure, left: int, top: int, size: int) -> None:
        token = _token(figure, self.faces[figure.portrait], size * SMOOTHING).reduce(SMOOTHING)
        self.image.paste(token, (left, top), token)

    def _names(self, standing: Mapping[tuple[int, int], Figure]) -> None:
        """Under or over a token, where that covers no token, wall or other name. The legend has them all."""
        font = _font(min(self.type_size * 5 // 6, self.square * 2 // 3))
        height, tip = int(font.size * 1.35), int(font.size) // 4
        closed = self.walls | standing.keys()
        plates: list[Box] = []
        for place, figure in sorted(standing.items(), key=lambda item: item[1].is_foe):
            name = _shortened(figure.name, font, 9 * font.size)
            half = ceil(font.getlength(name) / 2) + tip + 1
            left, top, _, bottom = self._box(*place)
            x = left + self.square // 2
            middle = min(max(x, self.left + half + 2), self.left + self.size[0] - half - 2)
            for y, point, base in ((bottom + tip, bottom - 1, bottom + tip), (top - tip - height, top + 1, top - tip)):
                plate = (middle - half, y, middle + half, y + height)
                if self._is_open(plate, closed) and not any(_overlap(plate, other) for other in plates):
                    plates.append(plate)
                    self.pen.polygon([(x, point), (x - tip, base), (x + tip, base)], _colour(figure))
                    self.pen.rounded_rectangle(plate, tip, _colour(figure))
                    self.pen.text((middle, y + height / 2), name, FLOOR, font, "mm")
                    break

    def _is_open(self, plate: Box, closed: set[tuple[int, int]]) -> bool:
        left, right = ((x - self.left) // self.square for x in plate[::2])
        top, bottom = ((y - self.top) // self.square for y in plate[1::2])
        is_inside = min(left, top) >= 0 and right < self.map.width and bottom < self.map.height
        return is_inside and closed.isdisjoint(product(range(left, right + 1), range(top, bottom + 1)))

    def _legend(self) -> None:
        bold, plain = _font(self.type_size), _font(self.type_size, weight=400)
        width, icon = (self.width - 2 * self.margin) // self.legend_columns, self.line * 7 // 8
        figures = sorted(self.map.figures, key=lambda figure: figure.is_foe)
        for index, figure in enumerate(figures[: MOST_IN_LEGEND + 1]):
            column, row = divmod(index, self.legend_rows)
            left, top = self.margin + column * width, self.legend_top + row * self.line
            x, y = left + self.line + self.type_size // 5, top + icon / 2
            if index == MOST_IN_LEGEND:
                self.pen.text((x, y), f"+{len(figures) - index}", FAINT, bold, "lm")
                break
            self._token(figure, left, top, icon)
            square = str(Square(figure.column, figure.row))
            self.pen.text((x, y), square, _colour(figure), bold, "lm")
            x += ceil(bold.getlength("AW00 " if self.map.width > 26 else "W00 "))
            name = _shortened(figure.name, plain, left + width - x - self.type_size // 2)
            self.pen.text((x, y), name, INK, plain, "lm")

    def _box(self, column: int, row: int) -> Box:
        left, top = self.left + column * self.square, self.top + row * self.square
        return left, top, left + self.square, top + self.square

    def _decoded(self, digest: str, side: int, megapixels: int | None = None) -> Image.Image | None:
        if digest not in self.pictures:
            return None
        try:
            return decode(BytesIO(self.pictures[digest]), side, megapixels).convert("RGBA")
        except BadInput:  # An imported campaign's large pictures are not decoded on the way in.
            return None


def _wall(size: int) -> Image.Image:
    """Hatched, so that it shows on a dark background too."""
    side = size * SMOOTHING
    tile = Image.new("RGB", (side, side), WALL)
    pen, step = ImageDraw.Draw(tile), side / (size // 12)
    for stroke in range(2 * (size // 12) + 1):
        pen.line((stroke * step, 0, 0, stroke * step), HATCHING, SMOOTHING + 1)
    return tile.reduce(SMOOTHING)


def _token(figure: Figure, face: Image.Image | None, size: int) -> Image.Image:
    """Allies are round and foes square, for those who can't tell the colours. A stroke is down, and a cross dead."""
    token = Image.new("RGBA", (size, size))
    pen, rim = ImageDraw.Draw(token), max(size // 28, SMOOTHING)

    def shape(on: ImageDraw.ImageDraw, inset: int, fill: str) -> None:
        radius = max(size // 4 - inset, 1) if figure.is_foe else size
        on.rounded_rectangle((inset, inset, size - 1 - inset, size - 1 - inset), radius, fill)

    shape(pen, 0, FLOOR)
    shape(pen, rim, _colour(figure))
    if face:
        shape(ImageDraw.Draw(mask := Image.new("L", token.size)), 3 * rim, "white")
        face = Image.alpha_composite(Image.new("RGBA", token.size, FLOOR), ImageOps.fit(face, token.size))
        token.paste(face.convert("L") if figure.status == "dead" else face, mask=mask)
    else:
        font = _font(int(size * min(0.6, 1.05 / max(len(figure.monogram), 1) ** 0.85)))
        pen.text((size / 2, size / 2), figure.monogram, FLOOR, font, "mm")
    near, far = size // 5, size - size // 5
    if figure.status != "ok":
        pen.line((near, far, far, near), INK, 2 * rim)
    if figure.status == "dead":
        pen.line((near, near, far, far), INK, 2 * rim)
    return token


def _colour(figure: Figure) -> str:
    return FALLEN if figure.status == "dead" else FOE if figure.is_foe else ALLY


def _shortened(name: str, font: ImageFont.FreeTypeFont, width: float) -> str:
    """A number at its end is kept, since it tells one goblin from another."""
    name = " ".join(EMOJI.sub("", unicodedata.normalize("NFC", name)).split())
    start, _, number = name.rpartition(" ")
    start, end = (start, f"… {number}") if number.isdecimal() and len(number) <= 3 else (name, "…")
    while start and font.getlength(name) > width:
        start = start[:-1].rstrip()
        name = start + end
    return name


def _overlap(one: Box, other: Box) -> bool:
    return one[0] <= other[2] + 2 and other[0] <= one[2] + 2 and one[1] <= other[3] and other[1] <= one[3]


@cache
def _font(size: int, weight: int = 700) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fontpkg.path("PT Sans", weight), size, layout_engine=ImageFont.Layout.BASIC)
