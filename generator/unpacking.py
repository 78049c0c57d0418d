"""Reads the numbers that `tickets.hand_in` wrote back into levels."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.settings import Settings
from levels.canonical import clues_id
from levels.colors import choose_colors
from levels.kinds import KIND_NAMES
from levels.model import Group, Level
from solver.ladder import LADDER


class Made(NamedTuple):
    level: Level
    trials: int
    techniques: int  # How many different ones it takes.
    opening: int  # The moves up to and including the first digit that is not given.
    efforts: list[int]  # Move by move, if they were asked for.
    work: int = 0


def unpack(numbers: list[int], settings: Settings) -> Iterator[Made]:
    game, rows, columns = settings.game, settings.rows, settings.columns
    digits = rows if game == "square" else 9
    at = 0
    while at < len(numbers):
        opening, trials, work, symmetry, moves, effort, hardest, rungs, clue_count = numbers[at : at + 9]
        at += 9 + rows * columns
        solution = numbers[at - rows * columns : at]
        clues = []
        for _ in range(clue_count):
            end = at + 3 + numbers[at + 2]
            clues.append((numbers[at + 3 : end], KIND_NAMES[numbers[at]], numbers[at + 1]))
            at = end
        clues.sort()
        colors = choose_colors([clue[0] for clue in clues], rows, columns)
        level = Level(
            game,
            rows,
            columns,
            digits,
            [
                Group(kind, cells, value, color)
                for (cells, kind, value), color in zip(clues, colors, strict=True)
            ],
            id=clues_id(game, rows, columns, digits, clues, symmetry),
            solution=solution,
            moves=moves,
            effort=effort,
            grade=LADDER[hardest].grade,
            hardest=LADDER[hardest].name,
            teaches=settings.teach,
        )
        detail = moves if settings.best_of > 1 else 0
        at += detail
        yield Made(level, trials, rungs.bit_count(), opening, numbers[at - detail : at], work)
