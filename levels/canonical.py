"""The eight symmetries, the canonical copy that they all share, and the id made from it."""

import hashlib
from functools import lru_cache

import attrs

from levels.model import Level

SYMMETRIES = range(8)
FLIP_ROWS, FLIP_COLUMNS, TRANSPOSE = 1, 2, 4  # A symmetry is any mix of these, the transpose last.

Clues = list[tuple[list[int], str, int]]


def turn_cell(cell: int, rows: int, columns: int, border: int, symmetry: int) -> int:
    """Where a symmetry takes a cell, numbered without the clue border. The solver compiles this."""
    height, width = rows - border, columns - border
    row, column = cell // columns - border, cell % columns - border
    if symmetry & FLIP_ROWS:
        row = height - 1 - row
    if symmetry & FLIP_COLUMNS:
        column = width - 1 - column
    return column * height + row if symmetry & TRANSPOSE else row * width + column


def border_of(level: Level) -> int:
    return 1 if level.game == "kakuro" else 0


@lru_cache(maxsize=256)
def _turned_cells(rows: int, columns: int, border: int, symmetry: int) -> list[int]:
    return [turn_cell(cell, rows, columns, border, symmetry) for cell in range(rows * columns)]


def _turned_size(level: Level, symmetry: int) -> tuple[int, int]:
    height, width = level.rows - border_of(level), level.columns - border_of(level)
    return (width, height) if symmetry & TRANSPOSE else (height, width)


def _turned_clues(level: Level, symmetry: int) -> tuple[tuple[int, int], Clues]:
    turned = _turned_cells(level.rows, level.columns, border_of(level), symmetry).__getitem__
    clues = sorted([(sorted(map(turned, group.cells)), group.kind, group.value) for group in level.groups])
    return _turned_size(level, symmetry), clues


def canonical_symmetry(level: Level) -> int:
    """The symmetry that gives the least copy, by size and then by sorted (cells, kind, value)."""
    return min(SYMMETRIES, key=lambda symmetry: _turned_clues(level, symmetry))


def canonical_text(level: Level, symmetry: int | None = None) -> str:
    """The canonical clues as text. Pass the canonical `symmetry` where it is already known."""
    (height, width), clues = _turned_clues(level, canonical_symmetry(level) if symmetry is None else symmetry)
    groups = [f"{kind} {value} {','.join(map(str, cells))}" for cells, kind, value in clues]
    return ";".join([f"{level.game} {height}x{width} {level.digits}", *groups])


def level_id(level: Level, symmetry: int | None = None) -> str:
    """The level's name in every pack, release and orientation. Games key their saves on it."""
    return "L" + hashlib.sha256(canonical_text(level, symmetry).encode()).hexdigest()[:16]


def turn(level: Level, symmetry: int) -> Level:
    """The level rotated or mirrored, with its solution and position but without its walkthrough."""
    border = border_of(level)
    height, width = _turned_size(level, symmetry)
    rows, columns = height + border, width + border
    inner = _turned_cells(level.rows, level.columns, border, symmetry)
    moved = {
        cell: (inner[cell] // width + border) * columns + inner[cell] % width + border
        for cell in range(level.rows * level.columns)
        if min(divmod(cell, level.columns)) >= border
    }
    # The border holds nothing, so any border cell may stand in for another.
    came_from = {new: old for old, new in moved.items()}
    sources = [came_from.get(cell, 0) for cell in range(rows * columns)]
    return attrs.evolve(
        level,
        rows=rows,
        columns=columns,
        groups=[attrs.evolve(g, cells=sorted(moved[cell] for cell in g.cells)) for g in level.groups],
        solution=level.solution and [level.solution[cell] for cell in sources],
        entries=level.entries and [level.entries[cell] for cell in sources],
        marks=level.marks and [level.marks[cell] for cell in sources],
        walkthrough=(),
    )
