"""Game IDs of Keen, from Simon Tatham's Puzzles: `size:walls,clues`."""

import re
from functools import cache
from itertools import groupby

from levels.errors import InputError
from levels.geometry import cell_name
from levels.model import Group, Level
from levels.validation import SQUARE_SIDES

# Wider than a valid ID, so that a damaged one is reported and not passed over as a title.
# A spreadsheet may have parted the walls from the clues at the comma.
PATTERN = re.compile(
    r"(?<![\w:])\d+(?:d[a-z]m?#\d+|[a-z]{0,3}:(?=\w*[_,])[^\s,;]*(?:[\s,;]+[asmd]\d\w*)?)", re.IGNORECASE
)

_KINDS = {"a": "sum", "m": "product", "s": "difference", "d": "quotient"}
_LETTERS = {kind: letter for letter, kind in _KINDS.items()} | {"equals": "a"}
_RUNS = "_abcdefghijklmnopqrstuvwxy"  # A letter is its index in open edges, and then a wall.
_NO_WALL = "y"


@cache
def _edges(size: int) -> list[tuple[int, int]]:
    """The pairs of touching cells in Keen's order: side by side row by row, then stacked column by column."""
    steps = [(line, place) for line in range(size) for place in range(size - 1)]
    beside = [(row * size + column, row * size + column + 1) for row, column in steps]
    return beside + [(row * size + column, (row + 1) * size + column) for column, row in steps]


def read_keen(game_id: str) -> Level:
    if "#" in game_id:
        raise InputError("this is a Keen random seed; give the game ID, which has a colon")
    parts = re.fullmatch(r"(\d{1,4})[a-z]*:([^\s,;]*)[\s,;]+(.*)", game_id.lower())
    if not parts:
        raise InputError("a Keen ID is size:walls,clues, and this one is cut off or damaged")
    size = int(parts[1])
    if size not in SQUARE_SIDES:
        raise InputError(f"size: must be from {SQUARE_SIDES[0]} to {SQUARE_SIDES[-1]}, not {size}")
    shapes = _shapes(size, _read_walls(parts[2], size))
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


def _read_walls(text: str, size: int) -> list[bool]:
    if fault := re.sub(r"[_a-y]\d{0,3}", "", text):
        raise InputError(f"walls: {fault!r:.20} has no place in them")
    wanted = len(_edges(size)) + 1  # A closing wall follows the last edge.
    walls: list[bool] = []
    for letter, times in re.findall(r"(\D)(\d*)", text):
        walls += ([False] * _RUNS.index(letter) + [True] * (letter != _NO_WALL)) * int(times or 1)
        if len(walls) > wanted:
            raise InputError(f"walls: too many for a {size}×{size} board")
    if len(walls) < wanted or not walls[-1]:
        raise InputError(f"walls: too few for a {size}×{size} board")
    return walls[:-1]


def _shapes(size: int, walls: list[bool]) -> list[list[int]]:
    """The groups of cells that the walls fence off, in the order of their first cells."""
    shape_of = [[cell] for cell in range(size * size)]
    for (one, other), wall in zip(_edges(size), walls, strict=True):
        if not wall and shape_of[one] is not shape_of[other]:
            joined = sorted(shape_of[one] + shape_of[other])
            for cell in joined:
                shape_of[cell] = joined
    return [shape for cell, shape in enumerate(shape_of) if shape[0] == cell]


def write_keen(level: Level) -> str:
    if level.game != "square":
        raise InputError("Keen holds only square levels; write a Kakuro as puzzlink, text or json")
    if strangers := {group.kind for group in level.groups} - _LETTERS.keys():
        raise InputError(f"Keen has no {min(strangers)} groups")
    size = level.rows
    owner = {cell: index for index, group in enumerate(level.groups) for cell in group.cells}
    if blank := set(range(size * size)) - owner.keys():
        raise InputError(
            f"Keen needs every cell in a group, and {cell_name(min(blank), size)} is in none; "
            "generate with --cover"
        )
    edges = "".join("o" if owner[one] == owner[other] else "|" for one, other in _edges(size))
    letters = [_RUNS[len(run)] for run in edges.split("|")]  # Groups are too small to need a "y".
    walls = "".join(_repeated(letter, len(list(same))) for letter, same in groupby(letters))
    in_order = sorted(level.groups, key=lambda group: min(group.cells))
    return f"{size}:{walls}," + "".join(f"{_LETTERS[group.kind]}{group.value}" for group in in_order)


def _repeated(letter: str, times: int) -> str:
    return letter * times if times < 3 else f"{letter}{times}"
