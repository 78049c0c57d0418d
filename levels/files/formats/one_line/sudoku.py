"""Sudoku as 81 characters, read as a 9×9 square with `equals` and `box` groups."""

import re

from levels.errors import InputError
from levels.files.formats.clues import boxes
from levels.model import Group, Level

# Wider than a valid line, so that a damaged one is reported and not passed over as a title.
# A full grid in the next column is the solution, as collections in CSV give it.
# Dots alone are a rule across the page, unless there are exactly 81.
PATTERN = re.compile(
    r"(?<![\w.])(?!(?:\.{40,80}|\.{82,})(?![\w.]))[0-9.]{40}[\w.]*(?:[\s,;]+[1-9]{81}(?![\w.]))?"
)

_BOXES = boxes(3, 3)


def read_sudoku(text: str) -> Level:
    cells, *answer = re.split(r"[\s,;]+", text)
    if stray := re.search(r"[^0-9.]", cells):
        raise InputError(f"a Sudoku line holds only digits and dots, not {stray[0]!r}")
    if len(cells) != 81:
        raise InputError(f"a Sudoku line has 81 characters, not {len(cells)}")
    givens = [Group("equals", [cell], int(digit)) for cell, digit in enumerate(cells) if digit not in ".0"]
    return Level("square", 9, 9, 9, givens + _BOXES, solution=[int(digit) for digit in "".join(answer)])


def is_sudoku(level: Level) -> bool:
    others = sorted((group.kind, sorted(group.cells)) for group in level.groups if group.kind != "equals")
    return level.rows == 9 and others == [(box.kind, list(box.cells)) for box in _BOXES]


def write_sudoku(level: Level) -> str:
    givens = {group.cells[0]: str(group.value) for group in level.groups if group.kind == "equals"}
    return "".join(givens.get(cell, "." if givens else "0") for cell in range(81))
