"""A booklet to print: a cover with the rules, the puzzles, and their solutions at the back."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import attrs

from levels.kinds import KINDS
from levels.model import UNSOLVED, Level
from levelsmith.pictures import palette
from levelsmith.pictures.board import draw_board
from levelsmith.pictures.canvas import Canvas, Page, wrap
from levelsmith.pictures.clues import givens
from levelsmith.pictures.look import PAPERS, Look, Paper
from levelsmith.pictures.paper import MARGIN, start_page
from levelsmith.pictures.sheets import Tile, draw_tiles, paginate
from levelsmith.pictures.text import counted, is_solved, joined

PUZZLE_CELL = 32  # 11 mm: room for pencil marks.
SOLUTION_CELL = 15

LATIN_RULE = (
    "Fill the grid so that every row and every column holds each digit once: "
    "1 to {size} on a grid {size} cells wide."
)
REPEAT_RULE = "A digit may repeat inside a bent group, if the two cells share no row or column."


def booklet(levels: Sequence[tuple[int, Level]], look: Look) -> Iterator[Page]:
    """The levels need their solutions. A player's entries and marks are left out."""
    paper, title = look.paper or PAPERS[Paper.A4], look.title or "Puzzles"
    blank = [(number, attrs.evolve(level, entries=(), marks=())) for number, level in levels]
    puzzles = [
        Tile(number, level, above=joined(level.date, "" if level.grade == UNSOLVED else level.grade))
        for number, level in blank
    ]
    solutions = [
        Tile(number, level, level.solution, "" if is_solved(level) else "unfinished")
        for number, level in blank
    ]
    front = [
        (chapter or title, title if chapter else "", slots, batch)
        for chapter, tiles in groupby(puzzles, lambda tile: tile.level.chapter)
        for slots, batch in paginate(list(tiles), paper, PUZZLE_CELL, look.per_page)
    ]
    back = [("Solutions", title, slots, batch) for slots, batch in paginate(solutions, paper, SOLUTION_CELL)]
    subtitle = joined(counted(len(levels), "puzzle"), f"solutions from page {len(front) + 2}")
    yield _cover([level for _, level in blank], paper, title, subtitle, look.color)
    for number, (heading, aside, slots, batch) in enumerate(front + back, 2):
        canvas = start_page(slots.paper, heading, aside, number)
        draw_tiles(canvas, slots, batch, look.color)
        yield canvas.page


def rules(levels: Sequence[Level]) -> list[str]:
    """The rules that these levels call on, and no others."""
    kinds = {
        group.kind
        for level in levels
        for given in [givens(level)]
        for group in level.groups
        if not (given and group.kind == "equals")
    }
    sizes = [level.rows for level in levels if level.game == "square"]
    said = [LATIN_RULE.format(size=sizes[0])] if sizes else []
    said += [kind.rule for kind in KINDS.values() if kind.name in kinds and kind.game == "square"]
    said += [REPEAT_RULE] if kinds & {"sum", "product"} else []
    return said + ([KINDS["strip"].rule] if "strip" in kinds else [])


def _cover(
    levels: Sequence[Level], paper: tuple[float, float], title: str, subtitle: str, color: bool
) -> Page:
    # Laid out for A4's width, and scaled to the paper's.
    width = PAPERS[Paper.A4][0]
    canvas = Canvas(Page(*paper), scale=paper[0] / width)
    height, left, room = paper[1] / canvas.scale, 2.2 * MARGIN, width - 4.4 * MARGIN
    y = 70.0
    for line in wrap(title, room, 30, most_lines=3, bold=True):
        y += 38
        canvas.write(line, width / 2, y, 30, bold=True, align="center")
    canvas.write(subtitle, width / 2, y + 36, 11, palette.QUIET, align="center")

    paragraphs = [wrap(rule, room, 10.5, most_lines=4) for rule in rules(levels)]
    rules_top = height - 70 - sum(15 * len(lines) + 6 for lines in paragraphs) - 22
    first, space = levels[0], rules_top - y - 60
    cell = min(280, space - 60) / max(first.rows, first.columns)
    spot = canvas.at((width - cell * first.columns) / 2, y + 50 + (space - cell * first.rows) / 2, cell)
    draw_board(spot, first, color=color)

    canvas.write("How to play", left, rules_top, 13, bold=True)
    y = rules_top + 24
    for lines in paragraphs:
        for line in lines:
            canvas.write(line, left, y, 10.5)
            y += 15
        y += 6
    return canvas.page
