"""How the game IDs of Simon Tatham's Puzzles spell a square's groups: by the walls between them."""

import re
from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase

from levels.errors import InputError

_RUNS = "_" + ascii_lowercase  # A letter is its index in open edges, and then a wall.
_LONG_RUN = 25  # The open edges of the one letter that has no wall after it. The games differ in which.


def start_of(game: str) -> str:
    """The pattern of where an ID may begin. The collection's apps put the game's name before it."""
    return rf"(?:(?<![\w:])|(?<={game}:))"


@cache
def _edges(size: int) -> list[tuple[int, int]]:
    """The pairs of touching cells: side by side row by row, then stacked column by column."""
    steps = [(line, place) for line in range(size) for place in range(size - 1)]
    beside = [(row * size + column, row * size + column + 1) for row, column in steps]
    return beside + [(row * size + column, (row + 1) * size + column) for column, row in steps]


def read_walls(text: str, size: int, no_wall: str) -> list[list[int]]:
    """The groups of cells that the walls fence off, in the order of their first cells."""
    if fault := re.sub(rf"[_a-{no_wall}]\d{{0,3}}", "", text):
        raise InputError(f"walls: {fault!r:.20} has no place in them")
    wanted = len(_edges(size)) + 1  # A closing wall follows the last edge.
    walls: list[bool] = []
    for letter, times in re.findall(r"(\D)(\d*)", text):
        run = [False] * _LONG_RUN if letter == no_wall else [False] * _RUNS.index(letter) + [True]
        walls += run * int(times or 1)
        if len(walls) > wanted:
            raise InputError(f"walls: too many for a {size}×{size} board")
    if len(walls) < wanted or not walls[-1]:
        raise InputError(f"walls: too few for a {size}×{size} board")
    shape_of = [[cell] for cell in range(size * size)]
    for (one, other), wall in zip(_edges(size), walls[:-1], strict=True):
        if not wall and shape_of[one] is not shape_of[other]:
            joined = sorted(shape_of[one] + shape_of[other])
            for cell in joined:
                shape_of[cell] = joined
    return [shape for cell, shape in enumerate(shape_of) if shape[0] == cell]


def write_walls(shapes: Iterable[Iterable[int]], size: int, no_wall: str) -> str:
    """The walls round shapes that cover the board, with no repeat counts."""
    owner = {cell: index for index, cells in enumerate(shapes) for cell in cells}
    edges = "".join("o" if owner[one] == owner[other] else "|" for one, other in _edges(size))
    runs = (divmod(len(run), _LONG_RUN) for run in edges.split("|"))
    return "".join(no_wall * long_runs + _RUNS[rest] for long_runs, rest in runs)
