"""A Kakuro as it is drawn, with the clues in the blocked cells. Its text and its address both spell this."""

from typing import NamedTuple

from levels.errors import InputError
from levels.geometry import cell_name, open_cells, strips_across
from levels.model import Group, Level
from levels.validation import KAKURO_SIDES, LARGEST_STRIP


class Block(NamedTuple):
    """A blocked cell and the clues of the strips that start from it. 0 is no clue."""

    down: int = 0
    across: int = 0


Grid = list[Block | None]  # Row by row, the clue border included. None is an open cell.


def check_sides(rows: int, columns: int) -> None:
    if rows not in KAKURO_SIDES or columns not in KAKURO_SIDES:
        raise InputError(
            f"a Kakuro has {KAKURO_SIDES[0]} to {KAKURO_SIDES[-1]} rows and columns with its clue border, "
            f"not {rows}×{columns}"
        )


def level_of(grid: Grid, columns: int) -> Level:
    rows = len(grid) // columns
    check_sides(rows, columns)
    for cell in (*range(columns), *range(0, len(grid), columns)):
        if grid[cell] is None:
            name = cell_name(cell, columns)
            raise InputError(f"{name}: is open, but the top row and left column are the clue border")
    strips = _strips(grid, columns, "across", 1) + _strips(grid, columns, "down", columns)
    return Level("kakuro", rows, columns, 9, strips)


def _strips(grid: Grid, columns: int, way: str, step: int) -> list[Group]:
    strips = []
    for start, block in enumerate(grid):
        if block is None:
            continue
        end = start + step
        while end < len(grid) and grid[end] is None:  # The next row's border ends a strip across.
            end += step
        cells, clue = range(start + step, end, step), getattr(block, way)
        if fault := _fault(len(cells), clue, way):
            raise InputError(f"{cell_name(start, columns)}: {fault}")
        if cells:
            strips.append(Group("strip", cells, clue))
    return strips


def _fault(length: int, clue: int, way: str) -> str:
    if clue and not length:
        return f"the clue {clue} {way} has no open cells (a cell's clues are written down first, then across)"
    if length > 9:
        return f"the strip {way} from here has {length} cells, and there are only 9 digits"
    if clue > LARGEST_STRIP:
        return f"the clue {clue} {way} is more than {LARGEST_STRIP}, the sum of all nine digits"
    return ""


def grid_of(level: Level) -> Grid:
    down: dict[int, int] = {}
    across: dict[int, int] = {}
    for strip, runs_across in zip(level.groups, strips_across(level), strict=True):
        clues, step = (across, 1) if runs_across else (down, level.columns)
        clues[min(strip.cells) - step] = strip.value
    white = set(open_cells(level))
    return [
        None if cell in white else Block(down.get(cell, 0), across.get(cell, 0))
        for cell in range(level.rows * level.columns)
    ]
