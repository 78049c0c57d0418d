"""Game IDs of Keen, from Simon Tatham's Puzzles: `size:walls,clues`."""

import re

from levels.errors import InputError
from levels.files.formats.clues import check_side
from levels.files.formats.one_line.walls import read_walls, start_of, write_walls
from levels.geometry import cell_name
from levels.model import Group, Level

# Wider than a valid ID, so that a damaged one is reported and not passed over as a title.
# A spreadsheet may have parted the walls from the clues at the comma.
PATTERN = re.compile(
    start_of("keen") + r"\d+(?:d[a-z])?m?:(?=(?:[a-y]\d*)*_|[a-y]\w*[\s,;]+[asmd]\d)"
    r"[^\s,;]*(?:[\s,;]+[asmd]\d\w*)?",
    re.IGNORECASE,
)

_KINDS = {"a": "sum", "m": "product", "s": "difference", "d": "quotient"}
_LETTERS = {kind: letter for letter, kind in _KINDS.items()} | {"equals": "a"}
_NO_WALL = "y"


def read_keen(game_id: str) -> Level:
    parts = re.fullmatch(r"(\d{1,4})[a-z]*:([^\s,;]*)[\s,;]+(.*)", game_id.lower())
    if not parts:
        raise InputError("a Keen ID is size:walls,clues, and this one is cut off or damaged")
    size = int(parts[1])
    check_side(size)
    shapes = read_walls(parts[2], size, _NO_WALL)
    if fault := re.sub(r"[asmd]\d{1,9}(?!\d)", "", parts[3]):
        raise InputError(f"clues: each is a, s, m or d and a number, which {fault!r:.20} is not")
    clues = re.findall(r"(\D)(\d+)", parts[3])
    if len(clues) != len(shapes):
        raise InputError(f"clues: the walls make {len(shapes)} groups, but there are {len(clues)} clues")
    groups = [
        Group("equals" if len(cells) == 1 and letter in "am" else _KINDS[letter], cells, int(value))
        for cells, (letter, value) in zip(shapes, clues, strict=True)
    ]
    return Level("square", size, size, size, groups)


def write_keen(level: Level) -> str:
    if level.game != "square":
        raise InputError("Keen holds only square levels; write a Kakuro as puzzlink, text or json")
    if strangers := {group.kind for group in level.groups} - _LETTERS.keys():
        raise InputError(f"Keen has no {min(strangers)} groups")
    size = level.rows
    if blank := set(range(size * size)).difference(*(group.cells for group in level.groups)):
        raise InputError(
            f"Keen needs every cell in a group, and {cell_name(min(blank), size)} is in none; "
            "generate with --cover"
        )
    in_order = sorted(level.groups, key=lambda group: min(group.cells))
    walls = write_walls((group.cells for group in in_order), size, _NO_WALL)
    walls = re.sub(r"(.)\1{2,}", lambda same: f"{same[1]}{len(same[0])}", walls)
    return f"{size}:{walls}," + "".join(f"{_LETTERS[group.kind]}{group.value}" for group in in_order)
