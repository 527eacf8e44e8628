"""A snapshot of the map as a PNG. Its only words are names, so one picture serves every language."""

from collections.abc import Mapping
from io import BytesIO
from itertools import product
from math import ceil

from PIL import Image, ImageDraw, ImageFilter

from rules.errors import BadInput
from rules.grid import Square, column_name
from sheets.battlemap import png_pieces as pieces
from sheets.battlemap.png_pieces import FLOOR, INK
from sheets.battlemap.snapshot import Figure, Snapshot
from sheets.decoding import decode
from sheets.pictures import LONGEST_SIDE

PAPER, FAINT = "#f3ecdd", "#67594a"
# A dark line beside a light one shows on any background.
GRID = ((42, 33, 26, 72), (252, 248, 238, 72))

# In pixels. A map is about `SIDE` long, unless its squares would be too small or too large.
SIDE = 960
SMALLEST_SQUARE, LARGEST_SQUARE = 26, 88
NARROWEST = 560
MARGIN = 40
# A forum shrinks a picture to its own width, so the names are sized by the picture's.
LETTERS_ACROSS = 50
LEGEND_COLUMNS = 3
MOST_IN_LEGEND = 90
BACKGROUND_COLOURS = 32

Box = tuple[int, int, int, int]


def draw(snapshot: Snapshot, pictures: Mapping[str, bytes]) -> bytes:
    """`pictures` holds the background and the portraits, by digest."""
    image = _Drawing(snapshot, pictures).finished()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(saved := BytesIO(), "PNG")
    return saved.getvalue()


class _Drawing:
    def __init__(self, snapshot: Snapshot, pictures: Mapping[str, bytes]) -> None:
        self.snapshot, self.pictures, self.walls = snapshot, pictures, snapshot.walls
        self.square = min(max(SIDE // max(snapshot.width, snapshot.height), SMALLEST_SQUARE), LARGEST_SQUARE)
        self.size = (snapshot.width * self.square, snapshot.height * self.square)
        self.width = max(self.size[0] + 2 * MARGIN, NARROWEST)
        self.left, self.top = (self.width - self.size[0]) // 2, MARGIN
        self.type_size = min(max(self.width // LETTERS_ACROSS, 17), 27)
        self.line_height = 2 * self.type_size
        self.legend_top = self.top + self.size[1] + MARGIN + self.type_size // 2
        self.legend_columns = LEGEND_COLUMNS if self.width > 1.5 * NARROWEST else 2
        self.legend_rows = ceil(min(len(snapshot.figures), MOST_IN_LEGEND + 1) / self.legend_columns)
        legend_height = self.legend_rows and self.legend_rows * self.line_height + self.type_size
        self.image = Image.new("RGB", (self.width, self.legend_top + legend_height), PAPER)
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self.faces = {
            digest: self._decoded(digest, LARGEST_SQUARE * pieces.SMOOTHING, megapixels=1)
            for digest in {figure.portrait for figure in snapshot.figures}
        }

    def finished(self) -> Image.Image:
        self._floor()
        self._grid()
        self._coordinates()
        # Whoever stands on the fallen is drawn over them.
        figures = sorted(self.snapshot.figures, key=lambda figure: (figure.status != "dead", figure.status == "ok"))
        for figure in figures:
            left, top, *_ = self._box(figure.column, figure.row)
            self._token(figure, left + 1, top + 1, self.square - 1)
        self._names({(figure.column, figure.row): figure for figure in figures})
        self._legend()
        return self.image

    def _floor(self) -> None:
        floor = Image.new("RGB", self.size, FLOOR)
        if picture := self._decoded(self.snapshot.background, LONGEST_SIDE):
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
        tile = pieces.wall(self.square)
        for wall in self.walls:
            self.image.paste(tile, self._box(*wall))
        self.pen.rectangle((self.left - 1, self.top - 1, right + 1, bottom + 1), outline=INK, width=2)

    def _coordinates(self) -> None:
        font, gap = pieces.font(min(self.square * 3 // 5, 22)), MARGIN // 2
        for column in range(self.snapshot.width):
            x = self.left + (column + 0.5) * self.square
            for edge in (self.top - gap, self.top + self.size[1] + gap):
                self.pen.text((x, edge), column_name(column), FAINT, font, "mm")
        for row in range(self.snapshot.height):
            y = self.top + (row + 0.5) * self.square
            for edge in (self.left - gap, self.left + self.size[0] + gap):
                self.pen.text((edge, y), str(row + 1), FAINT, font, "mm")

    def _token(self, figure: Figure, left: int, top: int, size: int) -> None:
        token = pieces.token(figure, self.faces[figure.portrait], size)
        self.image.paste(token, (left, top), token)

    def _names(self, standing: Mapping[tuple[int, int], Figure]) -> None:
        """Under or over a token, where that covers no token, wall or other name. The legend has them all."""
        font = pieces.font(min(self.type_size * 5 // 6, self.square * 2 // 3))
        height, tip = int(font.size * 1.35), int(font.size) // 4
        closed = self.walls | standing.keys()
        plates: list[Box] = []
        for place, figure in sorted(standing.items(), key=lambda item: item[1].is_foe):
            name = pieces.shortened(figure.name, font, 9 * font.size)
            half = ceil(font.getlength(name) / 2) + tip + 1
            left, top, _, bottom = self._box(*place)
            x = left + self.square // 2
            middle = min(max(x, self.left + half + 2), self.left + self.size[0] - half - 2)
            for y, point, base in ((bottom + tip, bottom - 1, bottom + tip), (top - tip - height, top + 1, top - tip)):
                plate = (middle - half, y, middle + half, y + height)
                if self._is_open(plate, closed) and not any(_overlap(plate, other) for other in plates):
                    plates.append(plate)
                    self.pen.polygon([(x, point), (x - tip, base), (x + tip, base)], pieces.colour(figure))
                    self.pen.rounded_rectangle(plate, tip, pieces.colour(figure))
                    self.pen.text((middle, y + height / 2), name, FLOOR, font, "mm")
                    break

    def _is_open(self, plate: Box, closed: set[tuple[int, int]]) -> bool:
        left, right = ((x - self.left) // self.square for x in plate[::2])
        top, bottom = ((y - self.top) // self.square for y in plate[1::2])
        is_inside = min(left, top) >= 0 and right < self.snapshot.width and bottom < self.snapshot.height
        return is_inside and closed.isdisjoint(product(range(left, right + 1), range(top, bottom + 1)))

    def _legend(self) -> None:
        bold, plain = pieces.font(self.type_size), pieces.font(self.type_size, weight=400)
        width, icon = (self.width - 2 * MARGIN) // self.legend_columns, self.line_height * 7 // 8
        figures = sorted(self.snapshot.figures, key=lambda figure: figure.is_foe)
        for index, figure in enumerate(figures[: MOST_IN_LEGEND + 1]):
            column, row = divmod(index, self.legend_rows)
            left, top = MARGIN + column * width, self.legend_top + row * self.line_height
            x, y = left + self.line_height + self.type_size // 5, top + icon / 2
            if index == MOST_IN_LEGEND:
                self.pen.text((x, y), f"+{len(figures) - index}", FAINT, bold, "lm")
                break
            self._token(figure, left, top, icon)
            square = str(Square(figure.column, figure.row))
            self.pen.text((x, y), square, pieces.colour(figure), bold, "lm")
            x += ceil(bold.getlength("AW00 " if self.snapshot.width > 26 else "W00 "))
            name = pieces.shortened(figure.name, plain, left + width - x - self.type_size // 2)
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


def _overlap(one: Box, other: Box) -> bool:
    return one[0] <= other[2] + 2 and other[0] <= one[2] + 2 and one[1] <= other[3] and other[1] <= one[3]
