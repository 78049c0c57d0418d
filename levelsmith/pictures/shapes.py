"""Outlines, in cells: x counts columns and y rows."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np
from matplotlib.path import Path

Point = tuple[float, float]
Corner = tuple[int, int]

CIRCLE = Path.unit_circle()
SQUARE = Path([(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9), (0, 0)], closed=True)
STRIKE = Path([(-0.42, -0.27), (0.42, 0.27)])


def polygons(outlines: Iterable[Sequence[Point]]) -> Path:
    points: list[Point] = []
    codes = []
    for outline in outlines:
        points += [*outline, outline[0]]
        codes += [Path.MOVETO, *[Path.LINETO] * (len(outline) - 1), Path.CLOSEPOLY]
    return Path(points, codes) if points else Path.make_compound_path()


def segments(ends: Iterable[tuple[Point, Point]]) -> Path:
    points = [point for pair in ends for point in pair]
    return (
        Path(points, [Path.MOVETO, Path.LINETO] * (len(points) // 2)) if points else Path.make_compound_path()
    )


def corners(x: float, y: float, width: float = 1, height: float = 1) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def rectangle(x: float, y: float, width: float = 1, height: float = 1) -> Path:
    return polygons([corners(x, y, width, height)])


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def heading(start: Point, end: Point) -> Corner:
    """From one cell to the next."""
    return round(end[0] - start[0]), round(end[1] - start[1])


def chevron(pointing: Corner) -> Path:
    """A < that fits a square of side one round the origin."""
    dx, dy = pointing
    arms = [(-0.24 * dx + side * dy, -0.24 * dy + side * dx) for side in (-0.36, 0.36)]
    return Path([arms[0], (0.24 * dx, 0.24 * dy), arms[1]])


def arrowhead(middle: Point, pointing: Corner, size: float) -> Path:
    (x, y), (dx, dy) = middle, (size * pointing[0], size * pointing[1])
    return polygons([[(x + dx, y + dy), (x - dx + dy, y - dy + dx), (x - dx - dy, y - dy - dx)]])


def pill(width: float) -> Path:
    """One high, round the origin."""
    right = np.asarray(Path.arc(-90, 90).vertices) / 2 + ((width - 1) / 2, 0)
    curves = [Path.CURVE4] * (len(right) - 1)
    return Path([*right, *-right, right[0]], [Path.MOVETO, *curves, Path.LINETO, *curves, Path.CLOSEPOLY])


@lru_cache(maxsize=256)
def grid_lines(rows: range, columns: range) -> Path:
    across = [((columns.start, y), (columns.stop, y)) for y in rows[1:]]
    down = [((x, rows.start), (x, rows.stop)) for x in columns[1:]]
    return segments(across + down)


@lru_cache(maxsize=4096)
def outline(cells: tuple[int, ...], columns: int, inset: float = 0, radius: float = 0) -> Path:
    """The boundary of some cells, drawn `inset` inside them with rounded corners."""
    points: list[Point] = []
    codes = []
    for loop in _boundaries({(cell % columns, cell // columns) for cell in cells}):
        for index, ((x, y), (in_x, in_y), (out_x, out_y)) in enumerate(loop):
            # The inside is on the right of both the edge that arrives and the edge that leaves.
            tip_x, tip_y = x - inset * (in_y + out_y), y + inset * (in_x + out_x)
            start = tip_x - radius * in_x, tip_y - radius * in_y
            points += [start, (tip_x, tip_y), (tip_x + radius * out_x, tip_y + radius * out_y)]
            codes += [Path.LINETO if index else Path.MOVETO, Path.CURVE3, Path.CURVE3]
        points.append(points[-1])
        codes.append(Path.CLOSEPOLY)
    return Path(points, codes)


def _boundaries(cells: set[Corner]) -> Iterator[list[tuple[Corner, Corner, Corner]]]:
    """Each clockwise walk round the cells, as its turns: where, the heading in, and the heading out."""
    edges = {
        ((x + corner_x, y + corner_y), (dx, dy))
        for x, y in cells
        for corner_x, corner_y, dx, dy in ((0, 0, 1, 0), (1, 0, 0, 1), (1, 1, -1, 0), (0, 1, 0, -1))
        if (x + dy, y - dx) not in cells
    }
    unwalked = set(edges)
    while unwalked:
        edge, turns = min(unwalked), []
        while edge in unwalked:
            unwalked.remove(edge)
            (x, y), (dx, dy) = edge
            end = x + dx, y + dy
            # Turning right first keeps apart two cells that touch only at a corner.
            heading = next(way for way in ((-dy, dx), (dx, dy), (dy, -dx)) if (end, way) in edges)
            if heading != (dx, dy):
                turns.append((end, (dx, dy), heading))
            edge = end, heading
        yield turns
