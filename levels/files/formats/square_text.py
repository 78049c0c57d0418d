"""A square level as a designer types it: a grid of group letters, then a clue for each letter."""

import re
import textwrap
from string import ascii_uppercase

from levels.errors import InputError
from levels.files.formats.lines import Line, Lines
from levels.geometry import is_connected
from levels.kinds import KINDS
from levels.model import Group, Level
from levels.validation import SQUARE_SIDES

_NO_GROUP = "."
_NAMES = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
_KIND_OF = {sign.upper(): kind.name for kind in KINDS.values() for sign in kind.typed}
_SIGN = f"[{re.escape(''.join(sign for sign in _KIND_OF if not sign.isalpha()))}]"

_START = r"([A-Z]{1,2})[\s=:,;]*+"
_CLUE_START = re.compile(rf"{_START}{_SIGN}?\d")
# An X that stands apart and has a number after it is the next group's letter, not a times sign.
_CLUE = re.compile(
    rf"{_START}(\d{{1,9}})(?:\.0+)?(?![\d.])"
    rf"(?:[\s,;]*+({_SIGN}|(?<=\d)X(?![A-Z])|X(?![A-Z]|[\s=:,;]*+\d)))?(?:[\s,;]++|$)"
)
_HEADING = re.compile(r"(CLUES|HINTS|GROUPS|CAGES)?[-=_:,;\s]*")  # May stand between the grid and its clues.


def row_of(text: str) -> list[str]:
    """The group letters in a line, or nothing if it is not a row."""
    words = re.sub(r"[,;|]", " ", text.upper()).split()
    cells = list(words[0]) if len(words) == 1 else words
    is_row = len(cells) > 1 and all(re.fullmatch(r"[A-Z]{1,2}|\.", cell) for cell in cells)
    return cells if is_row else []


def starts_clues(above: list[Line], line: Line) -> bool:
    """Whether this line holds clues for a grid that ends the lines above it."""
    grid = _without_heading(above)
    return bool(grid and _CLUE_START.match(line.text.upper()) and _is_grid_line(grid[-1], grid[:-1]))


def _is_grid_line(last: Line, before: list[Line]) -> bool:
    return bool(row_of(last.text) and any(row_of(line.text) for line in before[-2:]))


def _without_heading(lines: list[Line]) -> list[Line]:
    """A grid on one line, as AAB/CDB/CDD, comes back as its rows."""
    if lines and _HEADING.fullmatch(lines[-1].text.upper()):
        lines = lines[:-1]
    if lines and lines[-1].text.count("/") > 1:
        return lines[:-1] + [lines[-1]._replace(text=row) for row in lines[-1].text.split("/")]
    return lines


def split_grid(above: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines above the clues, parted into title and grid. A word can pass for a row, so count upwards."""
    lines = _without_heading(above)
    size = len(row_of(lines[-1].text))
    start = max(len(lines) - size, 0)
    while start and _is_extra_row(lines[start - 1], lines[start:]):
        start -= 1
    return lines[:start], lines[start:]


def _is_extra_row(line: Line, grid: list[Line]) -> bool:
    """One row too many is a fault to report. A word of the right length is a title, unless it blends in."""
    row = row_of(line.text)
    if len(row) != len(row_of(grid[-1].text)):
        return False
    if len(line.text) > len(row):
        return True
    return len(grid[-1].text) == len(row) and set("".join(each.text for each in grid).upper()) >= set(row)


def take_clues(lines: Lines, grid: list[Line]) -> list[Line]:
    """The lines of clues. Once every letter has one, a line that only starts like a clue is a title."""
    waiting = {letter for line in grid for letter in row_of(line.text)} - {_NO_GROUP}
    clues: list[Line] = []
    while lines.ahead and _CLUE_START.match(text := lines.ahead.text.upper()) and len(clues) < len(_NAMES):
        if clues and not waiting and _CLUE.sub("", text):
            break
        waiting -= {clue[1] for clue in _CLUE.finditer(text)}
        clues.append(lines.take())
    return clues


def read_square(grid: list[Line], clue_lines: list[Line]) -> Level:
    size, shapes = len(grid), _shapes(grid)
    groups: dict[str, Group] = {}
    for line in clue_lines:
        for name, value, sign in _clues(line):
            if name not in shapes:
                raise line.fault(f"there is no {name} in the grid (if this is a title, start it with #)")
            if name in groups:
                raise line.fault(f"{name} has a clue already (capital and small letters are the same)")
            groups[name] = _group(line, name, shapes[name], value, sign, size)
    if missing := [name for name in shapes if name not in groups]:
        raise InputError(f"there is no clue for {', '.join(missing)}; a clue is like {missing[0]}=12+")
    return Level("square", size, size, size, [groups[name] for name in shapes])


def _shapes(grid: list[Line]) -> dict[str, list[int]]:
    rows = [row_of(line.text) for line in grid]
    size = len(rows[-1])
    for line, row in zip(grid, rows, strict=True):
        if not row:
            raise line.fault(f"expected a row of {size} group letters, with . for a cell in no group")
        if len(row) != size:
            raise line.fault(f"this row has {len(row)} cells, and the last has {size}")
    if len(rows) != size or size not in SQUARE_SIDES:
        sides = f"{SQUARE_SIDES[0]} to {SQUARE_SIDES[-1]}"
        raise InputError(f"the grid must be square, {sides} cells a side, not {len(rows)} rows of {size}")
    shapes: dict[str, list[int]] = {}
    for cell, name in enumerate(name for row in rows for name in row):
        if name != _NO_GROUP:
            shapes.setdefault(name, []).append(cell)
    for name, cells in shapes.items():
        if not is_connected(cells, size, size):
            raise InputError(
                f"the cells of {name} do not join up edge to edge (capital and small letters are the same)"
            )
    return shapes


def _clues(line: Line) -> list[tuple[str, int, str]]:
    text, position, clues = line.text.upper(), 0, []
    while position < len(text):
        clue = _CLUE.match(text, position)
        if not clue:
            raise line.fault(f"cannot read {text[position:][:20]!r}: a clue is like A=12+, with + - x or /")
        clues.append((clue[1], int(clue[2]), clue[3] or ""))
        position = clue.end()
    return clues


def _group(line: Line, name: str, cells: list[int], value: int, sign: str, size: int) -> Group:
    if len(cells) == 1 and _KIND_OF.get(sign) in (None, "sum", "product"):
        if not 1 <= value <= size:
            raise line.fault(f"{name} is one cell, so its clue is a digit from 1 to {size}, not {value}")
        return Group("equals", cells, value)
    if not sign:
        raise line.fault(f"{name} has {len(cells)} cells, so its clue needs a sign: + - x or /")
    kind = KINDS[_KIND_OF[sign]]
    if not kind.fewest_cells <= len(cells) <= kind.most_cells:
        wanted = f"at most {kind.most_cells}" if kind.fewest_cells < kind.most_cells else kind.most_cells
        raise line.fault(f"a {kind.name} takes {wanted} cells, and {name} has {len(cells)}")
    return Group(kind.name, cells, value)


def write_square(level: Level) -> str:
    if not level.groups:
        raise InputError("the text form needs at least one group")
    named = list(zip(_NAMES, sorted(level.groups, key=lambda group: min(group.cells)), strict=False))
    letters = {cell: name for name, group in named for cell in group.cells}
    size, width = level.rows, len(named[-1][0])
    rows = [
        " ".join(letters.get(row * size + column, _NO_GROUP).ljust(width) for column in range(size)).rstrip()
        for row in range(size)
    ]
    clues = " ".join(f"{name}={group.value}{KINDS[group.kind].typed[:1]}" for name, group in named)
    return "\n".join(rows + textwrap.wrap(clues, 72, break_on_hyphens=False))
