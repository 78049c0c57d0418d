"""Playing a move on a level's entries and pencil marks."""

import attrs

from levels.errors import InputError
from levels.geometry import cell_name, line_cells, open_cells
from levels.model import CellDigit, Level, PlayAction
from levels.validation import validate


def rivals_of(level: Level, cell: int) -> set[int]:
    """The cells that may not hold the same digit as this one."""
    houses = [set(g.cells) for g in level.groups if cell in g.cells and level.kind_of(g).different]
    if level.game == "square":
        row, column = divmod(cell, level.columns)
        houses += [set(line_cells(level, row)), set(line_cells(level, level.rows + column))]
    return set[int]().union(*houses) - {cell}


def apply_move(level: Level, move: PlayAction) -> Level:
    """The level after a move: its answers entered and crossed out, and its removals pencilled.

    A cell that loses a candidate and had no marks is given all those that it has left.
    """
    validate(level)
    _check_fits(level, move)
    count = level.rows * level.columns
    entries = list(level.entries or [0] * count)
    marks = [set(digits) for digits in level.marks or [()] * count]
    for wrong in move.erased:
        if entries[wrong.cell] == wrong.digit:
            entries[wrong.cell] = 0
    for mark in move.restored:
        if marks[mark.cell]:
            marks[mark.cell].add(mark.digit)
    for answer in move.answers:
        entries[answer.cell], marks[answer.cell] = answer.digit, set()
        for rival in rivals_of(level, answer.cell):
            _cross_out(marks[rival], answer.digit)
    for removal in move.removals:
        if not entries[removal.cell]:
            if not marks[removal.cell]:
                seen = {entries[rival] for rival in rivals_of(level, removal.cell)}
                marks[removal.cell] = set(range(1, level.digits + 1)) - seen
            _cross_out(marks[removal.cell], removal.digit)
    return attrs.evolve(
        level, entries=entries if any(entries) else (), marks=map(sorted, marks) if any(marks) else ()
    )


def _cross_out(marks: set[int], digit: int) -> None:
    """The last mark stays, because a cell with none counts as not pencilled, and would get them all back."""
    if len(marks) > 1:
        marks.discard(digit)


def _check_fits(level: Level, move: PlayAction) -> None:
    if not isinstance(move, PlayAction):
        raise InputError(f"expected a PlayAction, not {type(move).__name__}")
    white = set(open_cells(level))
    for field in ("answers", "removals", "erased", "restored"):
        for pair in getattr(move, field):
            if not (isinstance(pair, CellDigit) and type(pair.cell) is type(pair.digit) is int):
                raise InputError(f"{field}: must hold CellDigits of whole numbers, not {pair!r:.60}")
            if pair.cell not in white:
                raise InputError(f"{field}: the level has no open cell {pair.cell}")
            if not 1 <= pair.digit <= level.digits:
                raise InputError(f"{field}: {cell_name(pair.cell, level.columns)} cannot take {pair.digit}")
