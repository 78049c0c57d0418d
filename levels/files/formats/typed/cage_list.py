"""A group a line, as MathDoku games and exercises list them: `11+ 1,7`, or `11 + A1 A2`."""

import math
import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from levels.errors import InputError
from levels.files.formats.clues import SIGN, Clue, check_side, square_of
from levels.files.formats.lines import Line, words_of
from levels.geometry import cell_name
from levels.model import Level

_CELL = re.compile(r"([A-Z]?)([0-9]{1,3})(?:\.0+)?")
# The sign stands apart from a single cell, or 4x4 would be a group.
_GROUP = re.compile(
    rf"([0-9]{{1,9}})(?:\.0+)?(?:[\s,;]*({SIGN}|=)(?:[\s,;]+|(?=\w+,))|[\s,;]+)([A-Z]?[0-9].*)"
)
_MOST_TYPOS = 3  # Cells that are listed twice or off the board. With more, the list is in some other form.
_MOST_LINES = 256  # Enough to tell a board that is too large so.


class _Listed(NamedTuple):
    line: Line
    value: int
    sign: str
    cells: list[str]


def _listed(line: Line) -> _Listed | None:
    if not (group := _GROUP.fullmatch(line.text.upper())):
        return None
    cells = words_of(group[3])
    if not all(map(_CELL.fullmatch, cells[:1] if group[2] else cells)):
        return None
    return _Listed(line, int(group[1]), group[2] or "", cells)


def is_group(line: Line) -> bool:
    """Whether the line can hardly be anything but a group."""
    listed = _listed(line)
    return bool(listed and listed.sign and len(listed.cells) > 1)


def _places(words: Iterable[str]) -> list[tuple[int, int]]:
    """Each cell's column and number. The column is 0 where the cells are only numbered."""
    cells = filter(None, map(_CELL.fullmatch, words))
    return [(ord(cell[1]) - ord("A") + 1 if cell[1] else 0, int(cell[2])) for cell in cells]


def _side(places: Iterable[tuple[int, int]]) -> int:
    sides = (max(column, number) if column else math.ceil(math.sqrt(number)) for column, number in places)
    return max(sides, default=0)


def _size(places: list[tuple[int, int]]) -> int:
    """Both the furthest cell and the count of cells tell it, so that one slip does not mislead."""
    return min(_side(places), math.ceil(math.sqrt(len(places))))


def claim(upcoming: Iterable[Line]) -> list[Line]:
    """The lines of one list, if they list most of a square's cells, counted from 1, about once each."""
    lines: list[Line] = []
    places: list[tuple[int, int]] = []
    for line in islice(upcoming, _MOST_LINES):
        if not (listed := _listed(line)):
            break
        new, full = _places(listed.cells), len(set(places)) == _side(places) ** 2 > 1
        afresh = places and (set(new) & set(places) or bool(new[0][0]) != bool(places[0][0]))
        if afresh and (full or line.after_gap):
            break
        if not lines and listed.cells == [str(listed.value)] and listed.sign == "X":
            break  # "4 x 4" is a title.
        lines.append(line)
        places += new
    size = _size(places)
    on_board = {place for place in places if _side([place]) <= size}
    fits = len(places) - len(on_board) <= _MOST_TYPOS and 2 * len(on_board) > size * size
    return lines if fits and sum(map(is_group, lines)) > 1 and all(number for _, number in places) else []


def read_cage_list(lines: list[Line], heading: str) -> Level:
    """The size is the line above the list, or else follows from the cells."""
    groups = list(filter(None, map(_listed, lines)))
    places = [place for group in groups for place in _places(group.cells)]
    stated = re.fullmatch(r"([0-9])(?:\.0+)?[\s,;]*", heading)
    lettered = 2 * sum(column > 0 for column, _ in places) > len(places)
    size = int(stated[1]) if stated and lettered else _size(places)
    check_side(size)
    clues = [
        Clue(
            group.line,
            f"the group at {group.cells[0]}",
            [_cell(word, size, lettered, group.line) for word in group.cells],
            group.value,
            group.sign,
        )
        for group in groups
    ]
    level = square_of(size, clues)
    if missing := set(range(size * size)).difference(*(clue.cells for clue in clues)):
        cell = min(missing)
        spelt = f"{chr(ord('A') + cell % size)}{cell // size + 1}" if lettered else cell + 1
        raise InputError(f"no group lists cell {spelt} ({cell_name(cell, size)}) of this {size}×{size} board")
    return level


def _cell(word: str, size: int, lettered: bool, line: Line) -> int:
    for column, number in _places([word]):
        if bool(column) == lettered and _side([(column, number)]) <= size:
            return (number - 1) * size + column - 1 if lettered else number - 1
    raise line.fault(f"{word!r:.20} is not a cell of this {size}×{size} board")
