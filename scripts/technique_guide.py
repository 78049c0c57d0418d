"""Rewrite the worked examples in docs/techniques.md: python scripts/technique_guide.py"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import reduce
from pathlib import Path

from levels import Level, PlayAction
from levels.files.formats.text import read_typed, write_typed
from levels.geometry import open_cells
from levels.moves import apply_move, rivals_of
from solver import Solver

PAGE = Path(__file__).parent.parent / "docs" / "techniques.md"
LEVELS = Path(__file__).with_name("technique_guide.toml")
EXAMPLES = re.compile(r"(?<=<!-- examples: scripts/technique_guide.py -->\n).*(?=<!-- end -->)", re.DOTALL)


def content(level: Level, cell: int) -> str:
    entries = level.entries or [0] * (level.rows * level.columns)
    if entries[cell]:
        return f"[{entries[cell]}]"
    seen = {entries[rival] for rival in rivals_of(level, cell)}
    marks = level.marks[cell] if level.marks and level.marks[cell] else range(1, level.digits + 1)
    left = [str(digit) for digit in marks if digit not in seen]
    return "".join(left) if len(left) < level.digits else "."


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def drawn(position: Level) -> list[str]:
    """A Kakuro's candidates go in its grid, and a square's beside its letters."""
    typed, white, width = write_typed(position).splitlines(), open_cells(position), position.columns
    rows = [line.split() for line in typed[: position.rows]]
    for number, row in enumerate(rows):
        cells = range(number * width, (number + 1) * width)
        if position.game == "square":
            row[:] = ["".join(row) + "  ", *(content(position, cell) for cell in cells)]
        else:
            row[:] = [content(position, cell) if cell in white else row[cell % width] for cell in cells]
    return [*aligned(rows), *typed[position.rows :]]


def example(technique: str, level: Level) -> Iterator[str]:
    """The position in which good play first uses the technique, and what the solver says."""
    moves: list[PlayAction] = Solver().get_possible_moves(level)
    number = [move.technique for move in moves].index(technique)
    yield from (f"### `{technique}`{' in Kakuro' if level.game == 'kakuro' else ''}", "", "```text")
    yield from (*drawn(reduce(apply_move, moves[:number], level)), "```", "", f"> {moves[number].text}")
    yield from (f"> {index}. {step.text}" for index, step in enumerate(moves[number].steps, 1))
    yield ""


def example_levels() -> Iterator[tuple[str, Level]]:
    for examples in tomllib.loads(LEVELS.read_text(encoding="utf-8")).values():
        for technique, typed in examples.items():
            for _, level in read_typed(typed.splitlines()):
                if not isinstance(level, Level):
                    raise level
                yield technique, level


def current_page() -> str:
    lines = [line for technique, level in example_levels() for line in example(technique, level)]
    return EXAMPLES.sub(lambda _: "\n".join(["", *lines, ""]), PAGE.read_text(encoding="utf-8"))


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
