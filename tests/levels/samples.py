"""Levels for the tests of files: a few drawn by hand, and strategies for well-formed ones of any shape."""

import attrs
from hypothesis import strategies as st

from levels import CellDigit, Group, Level, PlayAction
from levels.files.formats.kakuro_grid import Block, level_of
from levels.geometry import neighbours
from levels.kinds import value_of

SQUARE = Level(
    "square",
    4,
    4,
    4,
    [
        Group("sum", [0, 1], 3),
        Group("product", [2, 6], 12),
        Group("quotient", [3, 7], 2),
        Group("difference", [4, 8], 1),
        Group("sum", [5, 9, 10], 6),
        Group("equals", [11], 1),
        Group("sum", [12, 13], 6),
        Group("sum", [14, 15], 4),
    ],
)
SQUARE_SOLUTION = (1, 2, 3, 4, 3, 1, 4, 2, 4, 3, 2, 1, 2, 4, 1, 3)
SQUARE_KEEN = "4:a_5a4_aa_a__,a3m12d2s1a6a1a6a4"
SQUARE_TEXT = """\
A A B C
D E B C
D E E F
G G H H
A=3+ B=12x C=2/ D=1- E=6+ F=1 G=6+ H=4+
"""

KILLER_TEXT = """\
1 A A 3
2 B 1 4
D B E E
D F F 2
cage A=6 B=5 D=7 E=5 F=4
boxes
"""

KAKURO = Level(
    "kakuro",
    3,
    3,
    9,
    [
        Group("strip", [4, 5], 3),
        Group("strip", [7, 8], 4),
        Group("strip", [4, 7], 4),
        Group("strip", [5, 8], 3),
    ],
)
KAKURO_ADDRESS = "https://puzz.link/p?kakuro/2/2/n4334"
KAKURO_COMMAS = "3 3\n- 4, 3,\n,3 0 0\n,4 0 0\n"
KAKURO_SLASHES = "\\ 4\\ 3\\\n\\3 _ _\n\\4 _ _\n"

SUDOKU_SOLUTION = "".join(
    str((3 * row + row // 3 + column) % 9 + 1) for row in range(9) for column in range(9)
)
SUDOKU_LINE = "".join(digit if cell % 4 == 0 else "." for cell, digit in enumerate(SUDOKU_SOLUTION))

_ANSWER = PlayAction(
    "equals", answers=(CellDigit(11, 1),), groups=(5,), template="equals", text="Write it in."
)
_WHAT_IF = PlayAction(
    "what-if",
    removals=(CellDigit(0, 2),),
    lines=(0, 7),
    cells=(0, 1),
    needs=(0,),
    args=("2", "r1c1"),
    text='A "2" breaks 12×.',
    steps=(PlayAction("suppose", answers=(CellDigit(0, 2),)), PlayAction("contradiction", groups=(1,))),
)
WITH_EVERY_FIELD = attrs.evolve(
    SQUARE,
    id="L0123456789abcdef",
    solution=SQUARE_SOLUTION,
    moves=2,
    effort=30,
    grade="expert",
    hardest="what-if",
    walkthrough=[_ANSWER, _WHAT_IF],
    entries=[1] + [0] * 15,
    marks=[(), (2, 3, 4)] + [()] * 14,
    chapter="Début \\ 一",
    teaches="what-if",
    date="2030-01-31",
)


def clues(level):
    """What a level asks, whatever the order of its groups."""
    return (
        level.game,
        level.rows,
        level.columns,
        sorted((g.kind, sorted(g.cells), g.value) for g in level.groups),
    )


@st.composite
def squares(draw, covered=False):
    random, size = draw(st.randoms(use_true_random=True)), draw(st.integers(3, 9))
    digits = [(cell // size + cell) % size + 1 for cell in range(size * size)]
    free, groups = set(range(size * size)), []
    while free:
        cells = [random.choice(sorted(free))]
        for _ in range(random.choice([0, 1, 1, 2, 3, 6])):
            if beside := sorted(
                {n for cell in cells for n in neighbours(size, size)[cell]} & free - {*cells}
            ):
                cells.append(random.choice(beside))
        free -= {*cells}
        kinds = ["sum", "product"] + ["difference", "quotient"] * (len(cells) == 2)
        kind = random.choice(kinds) if len(cells) > 1 else "equals"
        if covered or not groups or random.random() < 0.8:
            groups.append(
                Group(kind, sorted(cells), max(value_of(kind, [digits[cell] for cell in cells]), 1))
            )
    return Level("square", size, size, size, groups)


@st.composite
def kakuros(draw):
    """With strips of one cell, rows of blocks, and parts that do not touch."""
    random = draw(st.randoms(use_true_random=True))
    rows, columns, density = draw(st.integers(2, 10)), draw(st.integers(2, 10)), draw(st.floats(0, 1))
    inner = [cell for cell in range(columns, rows * columns) if cell % columns]
    white = {cell for cell in inner if random.random() < density} | {random.choice(inner)}
    grid = [
        None if cell in white else Block(*(random.randint(1, 45) * (cell + s in white) for s in (columns, 1)))
        for cell in range(rows * columns)
    ]
    return level_of(grid, columns)


any_level = squares() | kakuros()
