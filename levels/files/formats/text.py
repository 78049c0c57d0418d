"""A file that is not JSON: any mix of IDs, addresses, Sudoku lines and typed grids, with titles between."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from urllib.parse import unquote

from levels.errors import InputError
from levels.files.formats import Found, kakuro_text, keen, puzzlink, square_text, sudoku
from levels.files.formats.lines import Line, Lines
from levels.model import Level
from levels.validation import validate

MOST_TITLE_LINES = 100

_ONE_LINE_FORMATS = (
    (keen.PATTERN, keen.read_keen),
    (puzzlink.PATTERN, puzzlink.read_puzzlink),
    (sudoku.PATTERN, sudoku.read_sudoku),
)
_UNKNOWN = "expected JSON, a Keen ID, a puzz.link address, a Sudoku line, a Kakuro, or a grid with clues"
# Passing over a piece of a puzzle as a title would lose a level, or a row of one, unseen.
_PUZZLE_PIECE = re.compile(
    r"""
    (?:[asmd]\d+){4}                        # Keen's clues
    | puzz\.link/p                          # an address
    | ^[A-Z]{1,2}[ =:]*\d+[-+x×*/÷](?!\S)   # a square's clue
    | ^(?![^\W\d_]{3,}[\s:]).*?(?:          # and, unless a word opens the line:
        \d_\w*_                             # Keen's walls
        | (?:[\d.][\s|]*){9}$               # a row of digits
        | \d\\ | \\\d | (?<!\S),\d          # a Kakuro's clue
        | \s[0_]\s+[0_](?!\S)               # its open cells
    )""",
    re.VERBOSE,
)

Puzzle = tuple[int, Callable[[], Level]]  # The line that it starts on, and how to read it.


def read_typed(lines: Iterable[str], first_number: int = 1) -> Found:
    """Each level, or what is wrong with it, with the number of its first line."""
    for number, read in _puzzles(Lines(lines, first_number)):
        try:
            level = read()
            validate(level)
        except InputError as error:
            yield number, error
        else:
            yield number, level


def puzzles_on(text: str) -> list[Callable[[], Level]]:
    """The puzzles that are spelled within this one line, whatever names or columns stand beside them."""
    text = unquote(text)
    found = [(match, read) for pattern, read in _ONE_LINE_FORMATS for match in pattern.finditer(text)]
    puzzles: list[Callable[[], Level]] = []
    end = 0
    for match, read in sorted(found, key=lambda pair: pair[0].start()):
        if match.start() >= end:  # An address may hold a run of dots and digits that looks like a Sudoku.
            puzzles.append(partial(read, match[0]))
            end = match.end()
    return puzzles


def _puzzles(lines: Lines) -> Iterator[Puzzle]:
    above: list[Line] = []  # Lines that are titles, unless what follows shows them to be part of a puzzle.
    while line := lines.ahead:
        if readers := puzzles_on(line.text):
            lines.take()
            puzzles = [(line.number, read) for read in readers]
        elif square_text.starts_clues(above, line):
            above, grid = square_text.split_grid(above)
            clues = square_text.take_clues(lines, grid)
            puzzles = [(grid[0].number, partial(square_text.read_square, grid, clues))]
        elif kakuro_text.is_row(line.text):
            size = kakuro_text.stated_size(above[-1].text) if above else None
            rows = kakuro_text.take_rows(lines, size)
            puzzles = [(line.number, partial(kakuro_text.read_kakuro, rows, size))]
        else:
            above.append(lines.take())
            if len(above) > MOST_TITLE_LINES:
                raise above[0].fault(f"no level in {MOST_TITLE_LINES} lines; {_UNKNOWN}")
            continue
        yield from _lost_puzzle(above)
        yield from puzzles
        above = []
    if above:
        yield from _lost_puzzle(above) or [_refused(above[0], _UNKNOWN)]


def _lost_puzzle(titles: list[Line]) -> list[Puzzle]:
    """A fault for the first of these lines that is too like a puzzle to be a title."""
    for index, line in enumerate(titles):
        widths = {len(square_text.row_of(row.text)) for row in titles[index : index + 3]}
        if index + 3 <= len(titles) and len(widths) == 1 and 0 not in widths:
            return [_refused(line, "this grid needs clues under it, like A=12+")]
        if _PUZZLE_PIECE.search(line.text):
            return [_refused(line, _UNKNOWN)]
    return []


def _refused(line: Line, reason: str) -> Puzzle:
    def refuse() -> Level:
        raise InputError(f"cannot read {line.text[:30]!r}: {reason} (start a note with #)")

    return line.number, refuse


def write_typed(level: Level) -> str:
    if level.game == "kakuro":
        return kakuro_text.write_kakuro(level)
    if any(group.kind == "box" for group in level.groups):
        return sudoku.write_sudoku(level)
    return square_text.write_square(level)
