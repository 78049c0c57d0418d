"""One board: its grid, its clues, and the digits and marks in its cells. The unit is a cell."""

from collections.abc import Iterable, Mapping, Sequence

import attrs

from levels.colors import colored
from levels.geometry import open_cells
from levels.model import Level
from levelsmith.pictures import palette, shapes
from levelsmith.pictures.badges import Patch
from levelsmith.pictures.canvas import Canvas, Pen, width_of
from levelsmith.pictures.clues import drawn_as, givens, outlined_groups, strip_heads, tagged_groups
from levelsmith.pictures.overlays import Overlays, overlay_tints
from levelsmith.pictures.palette import Tint
from levelsmith.pictures.text import plain

INSET, RADIUS = 0.055, 0.11  # Of a group's outline.
THIN, MEDIUM, THICK = 0.016, 0.026, 0.045
CLUE_SIZE, CLUE_ROOM = 0.26, 0.76


@attrs.frozen
class Window:
    """The part of a board that is drawn."""

    rows: range
    columns: range

    @classmethod
    def whole(cls, level: Level) -> "Window":
        return cls(range(level.rows), range(level.columns))


def draw_board(canvas: Canvas, level: Level, digits: Sequence[int] = (), *, color: bool = True) -> None:
    """The level showing `digits`, or else its entries and marks."""
    board = Board(canvas, level, Window.whole(level))
    tints = {}
    if color and level.game == "square":
        # Only outlined groups are filled, so the rest are left out lest they use up the palette.
        groups = colored(attrs.evolve(level, groups=[level.groups[i] for i in board.outlined])).groups
        tints = {
            index: palette.TINTS[group.color % len(palette.TINTS)]
            for index, group in zip(board.outlined, groups, strict=True)
        }
    board.fill_groups(tints)
    board.draw_clues(tints | (overlay_tints(level) if color else {}), palette.INK)
    shown = digits or level.entries or [0] * (level.rows * level.columns)
    for cell, digit in enumerate(shown):
        if digit or cell in board.givens:
            board.write_digit(cell, digit or board.givens[cell], palette.ENTRY if color else palette.INK)
        elif level.marks and not digits:
            for mark in level.marks[cell]:
                board.write_mark(cell, mark)


class Board:
    """A level on a canvas, drawn in layers: fills, then clues, then what is written in the cells."""

    def __init__(self, canvas: Canvas, level: Level, window: Window) -> None:
        self.level = level
        self.window = window
        self.canvas = canvas.at(-window.columns.start, -window.rows.start)
        self.givens = givens(level)
        self.outlined = outlined_groups(level)
        self.has_corners = bool(self.outlined or tagged_groups(level))  # With clues in them,
        self.drop = 0.11 * self.has_corners  # so digits sit low.
        self.has_signs = bool(drawn_as(level, "rising", "line", "corner"))
        self.halos: dict[int, str] = {}  # For what is written in the cells that have lines drawn in them.

    def corner(self, cell: int) -> tuple[int, int]:
        return cell % self.level.columns, cell // self.level.columns

    def shows(self, cell: int) -> bool:
        x, y = self.corner(cell)
        return x in self.window.columns and y in self.window.rows

    def shade(self, cells: Iterable[int], fill: str, inset: float = 0) -> None:
        self._trace(cells, inset, fill, None, 0)

    def enclose(
        self, cells: Iterable[int], color: str, weight: float, inset: float = 0, pen: Pen = "solid"
    ) -> None:
        self._trace(cells, inset, None, color, weight, pen)

    def _trace(
        self,
        cells: Iterable[int],
        inset: float,
        fill: str | None,
        outline: str | None,
        weight: float,
        pen: Pen = "solid",
    ) -> None:
        if shown := tuple(filter(self.shows, cells)):
            path = shapes.outline(shown, self.level.columns, inset, RADIUS if inset else 0)
            self.canvas.draw(path, fill, outline, weight, pen)

    def outline_group(self, index: int, color: str, weight: float) -> None:
        group = self.level.groups[index]
        pen: Pen = "dashed" if self.level.kind_of(group).drawn == "dashed" else "solid"
        self.enclose(group.cells, color, weight, INSET if index in self.outlined else 0, pen)

    def fill_groups(self, tints: Mapping[int, Tint]) -> None:
        for index, tint in tints.items():
            self.shade(self.level.groups[index].cells, tint.fill, INSET if index in self.outlined else 0)

    def draw_clues(self, tints: Mapping[int, Tint], untinted: str) -> None:
        """The grid and all that is printed on it. `untinted` outlines the groups that have no tint."""
        if self.level.game == "square":
            self._draw_square(tints, untinted)
        else:
            self._draw_kakuro(tints)
        rows, columns = self.window.rows, self.window.columns
        left, top = columns.start - THICK / 2, rows.start - THICK / 2
        right, bottom = columns.stop + THICK / 2, rows.stop + THICK / 2
        sides = [  # Where the window cuts the board there is no frame.
            (rows.start == 0, ((left, top), (right, top))),
            (columns.start == 0, ((left, top), (left, bottom))),
            (rows.stop == self.level.rows, ((left, bottom), (right, bottom))),
            (columns.stop == self.level.columns, ((right, top), (right, bottom))),
        ]
        if frame := [side for is_edge, side in sides if is_edge]:
            self.canvas.draw(shapes.segments(frame), outline=palette.INK, weight=THICK)

    def _draw_square(self, tints: Mapping[int, Tint], untinted: str) -> None:
        self.canvas.draw(shapes.grid_lines(self.window.rows, self.window.columns), None, palette.GRID, THIN)
        boxed: set[int] = set()
        for box in (self.level.groups[index].cells for index in drawn_as(self.level, "walls")):
            if boxed.isdisjoint(box):
                self.enclose(box, palette.INK, THICK)
            else:  # Walls that crossed would not show which box is which.
                self.enclose(box, palette.OVERLAID_BOX, THICK, INSET / 2)
            boxed.update(box)
        for index in self.outlined:
            tint = tints.get(index, Tint(palette.WHITE, untinted))
            self.outline_group(index, tint.outline, THICK if tint == palette.CITED else MEDIUM)
        overlays = Overlays(self, tints)
        overlays.draw_under()
        self.halos = dict.fromkeys(overlays.cells_under(), palette.WHITE)
        overlays.draw_over([self._write_clue(index) for index in self.outlined])

    def _write_clue(self, index: int) -> Patch:
        group = self.level.groups[index]
        first, label = min(group.cells), plain(self.level.label_of(group))
        (x, y), length = self.corner(first), max(width_of(label, 1, bold=True), 0.5)
        size = min(CLUE_SIZE, (CLUE_ROOM + (first + 1 in group.cells)) / length)
        patch = Patch(x + 0.12 + size * length / 2, y + 0.225, size * length + 0.03, 0.24)
        self.canvas.write(label, x + 0.12, patch.y, size, bold=True, halo=self.halos.get(first))
        return patch

    def _draw_kakuro(self, tints: Mapping[int, Tint]) -> None:
        level = self.level
        self.shade(
            sorted(set(range(level.rows * level.columns)).difference(open_cells(level))), palette.BLOCK
        )
        halves: dict[str, list[list[shapes.Point]]] = {}
        labels = [level.label_of(strip) for strip in level.groups]
        heads = [(i, *head) for i, head in enumerate(strip_heads(level)) if labels[i] and self.shows(head[0])]
        for index, cell, across in heads:
            x, y = self.corner(cell)
            half: list[shapes.Point] = [(x, y), (x + 1, y) if across else (x, y + 1), (x + 1, y + 1)]
            halves.setdefault(palette.CITED_CELL if index in tints else palette.CLUE, []).append(half)
        for fill, triangles in halves.items():
            self.canvas.draw(shapes.polygons(triangles), fill, palette.BLOCK_LINE, THIN)
        grid = shapes.grid_lines(self.window.rows, self.window.columns)
        self.canvas.draw(grid, outline=palette.BLOCK_LINE, weight=THIN)
        for index, cell, across in heads:
            x, y = self.corner(cell)
            x_in, y_in = (0.71, 0.25) if across else (0.29, 0.76)
            self.canvas.write(labels[index], x + x_in, y + y_in, 0.35, bold=True, align="center")

    def digit_spot(self, cell: int) -> shapes.Point:
        x, y = self.corner(cell)
        return x + 0.5, y + 0.5 + self.drop

    def write_digit(self, cell: int, digit: int, color: str, *, bold: bool = False) -> None:
        if self.givens.get(cell) == digit and not bold:
            color, bold = palette.INK, True
        size = 0.5 if self.has_corners else 0.6
        spot, halo = self.digit_spot(cell), self.halos.get(cell)
        self.canvas.write(str(digit), *spot, size, color, bold=bold, align="center", halo=halo)

    def mark_spot(self, cell: int, digit: int) -> tuple[float, float, float]:
        """Where a pencil mark goes, and its size. Each digit has a place of its own, as on a keypad."""
        x, y = self.corner(cell)
        across = 2 if self.level.digits == 4 else 3
        lines = -(-self.level.digits // across)
        top, height = (0.35, 0.56) if self.has_corners else (0.14, 0.72) if self.has_signs else (0.08, 0.84)
        row, column = divmod(digit - 1, across)
        size = min(1.08 * height / lines, 0.24 if self.has_corners or self.has_signs else 0.28)
        step = 0.23 if self.has_signs else 0.26
        return x + 0.5 + (column - (across - 1) / 2) * step, y + top + (row + 0.5) * height / lines, size

    def write_mark(self, cell: int, digit: int) -> None:
        halo = self.halos.get(cell)
        self.canvas.write(str(digit), *self.mark_spot(cell, digit), palette.MARK, align="center", halo=halo)

    def number_lines(self, size: float) -> None:
        """Row and column numbers, outside the frame."""
        rows, columns = self.window.rows, self.window.columns
        for row in rows:
            x = columns.start - size * 0.6
            self.canvas.write(str(row + 1), x, row + 0.5, size, palette.QUIET, align="right")
        for column in columns:
            y = rows.start - size
            self.canvas.write(str(column + 1), column + 0.5, y, size, palette.QUIET, align="center")
