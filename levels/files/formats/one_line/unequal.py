"""Game IDs of Unequal, Simon Tatham's Futoshiki: `size:`, then each cell's given and smaller neighbours."""

import re
from itertools import pairwise

from levels.errors import InputError
from levels.files.formats.clues import check_side
from levels.files.formats.lines import words_of
from levels.files.formats.one_line.walls import start_of
from levels.geometry import cell_name, neighbours
from levels.model import Group, Level

_COMMA = r"[,;\t] ?"  # Only one, so that the ID ends where a spreadsheet's next column begins.
# It takes a sign or a long row of numbers to tell an ID from a time of day.
PATTERN = re.compile(
    start_of("unequal") + rf"\d+a?(?:d[a-z])?a?:(?=(?:\d+{_COMMA})*\d+[URDL]+{_COMMA}|(?:\d+{_COMMA}){{8}})"
    rf"\d\w*(?:{_COMMA}\d\w*+(?!:))*",
    re.IGNORECASE,
)


def _steps(size: int) -> dict[str, int]:
    return {"U": -size, "R": 1, "D": size, "L": -1}


def read_unequal(game_id: str) -> Level:
    head, body = game_id.upper().split(":")
    if "A" in head:
        raise InputError("this is Unequal's Adjacent mode, whose rule no kind of group has")
    size, cells = int(re.split(r"\D", head)[0][:9]), words_of(body)
    check_side(size)
    if len(cells) != size * size:
        raise InputError(f"an Unequal ID of size {size} lists {size * size} cells, not {len(cells)}")
    givens, signs = [], []
    for cell, text in enumerate(cells):
        name = cell_name(cell, size)
        if not re.fullmatch(rf"[0-{size}][URDL]*", text):
            raise InputError(
                f"{name}: is a digit from 0 to {size} and any of U, R, D and L, not {text!r:.20}"
            )
        if text[0] != "0":
            givens.append(Group("equals", [cell], int(text[0])))
        for way in dict.fromkeys(text[1:]):
            smaller = cell + _steps(size)[way]
            if smaller not in neighbours(size, size)[cell]:
                raise InputError(f"{name}: its sign {way} points off the board")
            signs.append(Group("less", [smaller, cell]))
    return Level("square", size, size, size, givens + signs)


def write_unequal(level: Level) -> str:
    """A thermometer becomes a sign between each of its cells and the next, which is the same rule."""
    if strangers := {group.kind for group in level.groups} - {"equals", "less"}:
        raise InputError(f"Unequal holds only givens and less groups, and has no {min(strangers)} groups")
    size = level.rows
    givens = {group.cells[0]: group.value for group in level.groups if group.kind == "equals"}
    signs = {pair for group in level.groups for pair in pairwise(group.cells)}

    def spelt(cell: int) -> str:
        ways = "".join(way for way, step in _steps(size).items() if (cell + step, cell) in signs)
        return f"{givens.get(cell, 0)}{ways},"

    return f"{size}:" + "".join(map(spelt, range(size * size)))
