"""Kakuro typed as a grid, in either common spelling: `- 4, ,3 0` or `\\ 4\\ \\3 _`."""

import re

from levels.errors import InputError
from levels.files.formats.kakuro_grid import Block, Grid, check_sides, grid_of, level_of
from levels.files.formats.lines import Line, Lines
from levels.model import Level
from levels.validation import KAKURO_SIDES

_CLUE = r"(?:(\d{1,4})(?:\.0+)?|-)?"
_BLOCK = re.compile(rf"-|(?!,0$){_CLUE}[,\\]{_CLUE}")  # ",0" is more likely a mistyped open cell.
_OPEN = re.compile(r"_+|\.|0(?:\.0+)?")
_SIZE = re.compile(r"(\d{1,4})(?:\.0+)?[\s,;]+(\d{1,4})(?:\.0+)?[\s,;]*")


def _words(text: str) -> list[str]:
    # Where a backslash parts the clues, a comma can only be a spreadsheet's separator.
    return text.replace(";", " ").replace(",", " " if "\\" in text else ",").split()


def is_row(text: str) -> bool:
    """Whether a line is meant as a row, even if a cell of it is mistyped."""
    words = _words(text)
    blocks = sum(bool(_BLOCK.fullmatch(word)) for word in words)
    cells = blocks + sum(bool(_OPEN.fullmatch(word)) for word in words)
    titled = 2 * cells < len(words) or (cells <= 2 and re.search(r"[^\W\d_]{3}", text))
    return len(words) > 1 and blocks > 0 and not titled


def stated_size(text: str) -> tuple[int, int] | None:
    """The rows and columns, if this is the optional line that gives them."""
    size = _SIZE.fullmatch(text)
    return (int(size[1]), int(size[2])) if size else None


def take_rows(lines: Lines, size: tuple[int, int] | None) -> list[Line]:
    """One grid's rows. The next grid starts with a row that has no open cell, after a gap or a full count."""
    rows: list[Line] = []
    begun = False
    while (line := lines.ahead) and is_row(line.text):
        has_open = any(_OPEN.fullmatch(word) for word in _words(line.text))
        if begun and not has_open and (len(rows) >= size[0] if size else line.after_gap):
            break
        if len(rows) > KAKURO_SIDES[-1]:
            raise rows[0].fault(f"this Kakuro has more than the limit of {KAKURO_SIDES[-1]} rows")
        rows.append(lines.take())
        begun |= has_open
    return rows


def read_kakuro(rows: list[Line], size: tuple[int, int] | None) -> Level:
    columns = len(_words(rows[0].text))
    grid: Grid = []
    for row in rows:
        words = _words(row.text)
        grid += [_cell(word, row) for word in words]
        if len(words) != columns:
            raise row.fault(f"this row has {len(words)} cells, and the first has {columns}")
    if size and size != (len(rows), columns):
        raise InputError(
            f"the size line says {size[0]} rows and {size[1]} columns, "
            f"but the grid has {len(rows)} and {columns}"
        )
    check_sides(len(rows), columns)
    return level_of(grid, columns)


def _cell(word: str, row: Line) -> Block | None:
    if _OPEN.fullmatch(word):
        return None
    if clues := _BLOCK.fullmatch(word):
        return Block(int(clues[1] or 0), int(clues[2] or 0))
    raise row.fault(f"{word!r:.20} is not a Kakuro cell: open is _ or 0, and a block is down\\across")


def write_kakuro(level: Level) -> str:
    cells = [
        "  _  " if block is None else f"{block.down or '':>2}\\{block.across or '':<2}"
        for block in grid_of(level)
    ]
    rows = (cells[start : start + level.columns] for start in range(0, len(cells), level.columns))
    return "\n".join(" ".join(row).rstrip() for row in rows)
