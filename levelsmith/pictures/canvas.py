"""A page as a list of shapes and words, measured in points from the top left."""

import warnings
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path as FilePath
from typing import Literal

import attrs
import matplotlib
from matplotlib.font_manager import FontProperties
from matplotlib.ft2font import FT2Font
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

from levelsmith.pictures.palette import INK
from levelsmith.pictures.text import plain

Align = Literal["left", "center", "right"]
Pen = Literal["solid", "dashed", "round"]
DIGIT_HEIGHT, HALO = 0.73, 0.17  # As shares of the font's size.


@attrs.frozen
class Shape:
    path: Path
    placing: tuple[float, float, float]  # Where the path's origin goes, and its scale.
    fill: str | None
    outline: str | None
    weight: float
    pen: Pen = "solid"


@attrs.frozen
class Words:
    text: str
    x: float
    baseline: float
    size: float
    color: str
    bold: bool
    align: Align

    @property
    def left(self) -> float:
        share = {"left": 0, "center": 0.5, "right": 1}[self.align]
        return self.x - share * width_of(self.text, self.size, self.bold)

    def shape(self, fill: str | None, halo: str | None = None) -> Shape:
        placing = self.left, self.baseline, self.size
        return Shape(_letters(self.text, self.bold), placing, fill, halo, HALO * self.size, "round")


@attrs.frozen
class Page:
    width: float
    height: float
    items: list[Shape | Words] = attrs.Factory(list)


@attrs.frozen
class Canvas:
    """Draws on a page in units of its own: a board's are cells."""

    page: Page
    x: float = 0
    y: float = 0
    scale: float = 1

    def at(self, x: float, y: float, scale: float = 1) -> "Canvas":
        return Canvas(self.page, self.x + x * self.scale, self.y + y * self.scale, self.scale * scale)

    def draw(
        self,
        path: Path,
        fill: str | None = None,
        outline: str | None = None,
        weight: float = 0,
        pen: Pen = "solid",
    ) -> None:
        placing = self.x, self.y, self.scale
        self.page.items.append(Shape(path, placing, fill, outline, weight * self.scale, pen))

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: str = INK,
        *,
        bold: bool = False,
        align: Align = "left",
        room: float | None = None,
        halo: str | None = None,
    ) -> None:
        """Write one line with the middle of its digits at `y`, cut short if it is wider than `room`.

        A `halo` of the background's colour keeps it clear of the lines that it is written on.
        """
        text = plain(text) if room is None else shorten(plain(text), room, size, bold)
        if text:
            spot = self.at(x, y + size * DIGIT_HEIGHT / 2, size)
            words = Words(text, spot.x, spot.y, spot.scale, color, bold, align)
            self.page.items.extend([words.shape(halo, halo), words] if halo else [words])


@cache
def font(bold: bool, size: float) -> FontProperties:
    """The font that comes with matplotlib, so that no machine's own fonts change a picture."""
    file = FilePath(matplotlib.get_data_path(), "fonts/ttf", f"DejaVuSans{'-Bold' if bold else ''}.ttf")
    family = ["DejaVu Sans", "Verdana", "sans-serif"]  # What an SVG asks its viewer for.
    return FontProperties(family=family, weight="bold" if bold else "normal", size=size, fname=file)


@lru_cache(maxsize=4096)
def _letters(text: str, bold: bool) -> Path:
    """The outline of some text, one unit high."""
    with warnings.catch_warnings(action="ignore"):  # Missing letters are told once, by `missing_letters`.
        points, codes = text_to_path.get_text_path(font(bold, 1), text, ismath=False)
    if not len(points):  # Some letters are blank.
        return Path.make_compound_path()
    unit = 1 / text_to_path.FONT_SCALE
    return Path(points, codes).transformed(Affine2D().scale(unit, -unit))


@cache
def _face(bold: bool) -> FT2Font:
    return FT2Font(str(font(bold, 1).get_file()))


def _has_letter(char: str, bold: bool) -> bool:
    return _face(bold).get_char_index(ord(char)) != 0


def missing_letters(pages: Iterable[Page]) -> str:
    """The letters on these pages that the font cannot draw."""
    words = (item for page in pages for item in page.items if isinstance(item, Words))
    letters = {(char, item.bold) for item in words for char in item.text}
    return "".join(sorted({char for char, bold in letters if not _has_letter(char, bold)}))


@cache
def _advance(char: str, bold: bool) -> float:
    if not _has_letter(char, bold):
        return 1.15  # Room for the box that stands in for it, or for a viewer's own wide letter.
    face = _face(bold)
    face.set_size(100, 72)
    return face.load_char(ord(char)).linearHoriAdvance / 65536 / 100


def width_of(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_advance(char, bold) for char in text)


def _fitting(text: str, room: float, size: float, bold: bool) -> int:
    """How many of the text's first letters fit in `room`."""
    for count, char in enumerate(text):
        room -= width_of(char, size, bold)
        if room < 0:
            return count
    return len(text)


def shorten(text: str, room: float, size: float, bold: bool = False) -> str:
    if width_of(text, size, bold) <= room:
        return text
    return text[: _fitting(text, room - width_of("…", size, bold), size, bold)].rstrip() + "…"


def wrap(text: str, room: float, size: float, most_lines: int, bold: bool = False) -> list[str]:
    """The text broken into lines, between words where it can be."""
    rest = plain(text)
    lines: list[str] = []
    while len(lines) < most_lines - 1 and (count := _fitting(rest, room, size, bold)) < len(rest):
        space = rest.rfind(" ", 0, count + 1)
        end = space if space > 0 else max(count, 1)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines, shorten(rest, room, size, bold)] if rest else lines
