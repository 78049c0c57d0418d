"""Sudoku as 81 characters, read as a 9×9 square with `equals` and `box` groups."""

import re

from levels.errors import InputError
from levels.model import Group, Level

# Wider than a valid line, so that a damaged one is reported and not passed over as a title.
# A full grid in the next column is the solution, as collections in CSV give it.
PATTERN = re.compile(r"(?<![\w.])(?!\.{40,}(?![\w.]))[0-9.]{40}[\w.]*(?:[\s,;]+[1-9]{81}(?![\w.]))?")

_BOXES = [
    Group("box", [(top + row) * 9 + left + column for row in range(3) for column in range(3)], 0)
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]


def read_sudoku(text: str) -> Level:
    cells, *answer = re.split(r"[\s,;]+", text)
    if stray := re.search(r"[^0-9.]", cells):
        raise InputError(f"a Sudoku line holds only digits and dots, not {stray[0]!r}")
    if len(cells) != 81:
        raise InputError(f"a Sudoku line has 81 characters, not {len(cells)}")
    givens = [Group("equals", [cell], int(digit)) for cell, digit in enumerate(cells) if digit not in ".0"]
    return Level("square", 9, 9, 9, givens + _BOXES, solution=[int(digit) for digit in "".join(answer)])


def write_sudoku(level: Level) -> str:
    givens = {group.cells[0]: str(group.value) for group in level.groups if group.kind == "equals"}
    others = sorted((group.kind, sorted(group.cells)) for group in level.groups if group.kind != "equals")
    if level.rows != 9 or others != [(box.kind, list(box.cells)) for box in _BOXES]:
        raise InputError("as text, only a plain 9×9 Sudoku can have box groups; write this level as json")
    return "".join(givens.get(cell, "." if givens else "0") for cell in range(81))
