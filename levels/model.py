"""What a level and a move are. Cells are numbered row by row from 0."""

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from levels.kinds import KINDS

GAMES = ("square", "kakuro")
GRADES = ("easy", "medium", "hard", "expert")
UNSOLVED = "unsolved"

Extra = Mapping[str, Any]  # A studio's own keys, as JSON gave them.


def _ints(values: Iterable[int]) -> tuple[int, ...]:
    return tuple(values)


def _marks(cells: Iterable[Iterable[int]]) -> tuple[tuple[int, ...], ...]:
    return tuple(map(tuple, cells))


@attrs.frozen
class Group:
    """A clue: the digits in `cells` make `value` by the rule of `kind`."""

    kind: str
    cells: tuple[int, ...] = attrs.field(converter=_ints)
    value: int
    color: int = 0
    extra: Extra = attrs.field(factory=dict, kw_only=True, hash=False)

    @property
    def label(self) -> str:
        """The clue as it is drawn: "12+"."""
        return "" if self.kind == "box" else f"{self.value}{KINDS[self.kind].sign}"


@attrs.frozen(order=True)
class CellDigit:
    """A digit in a cell: an answer, or a candidate that a move removes."""

    cell: int
    digit: int


@attrs.frozen
class PlayAction:
    """One move: a technique used at one place, what follows, and the evidence for it."""

    technique: str
    answers: tuple[CellDigit, ...] = ()
    removals: tuple[CellDigit, ...] = ()
    groups: tuple[int, ...] = ()  # Indexes into the level's groups.
    lines: tuple[int, ...] = ()  # Rows from 0, and then columns.
    cells: tuple[int, ...] = ()  # The cells to highlight.
    needs: tuple[int, ...] = ()  # The earlier moves that this one relies on.
    template: str = ""
    args: tuple[str, ...] = ()
    text: str = ""
    steps: tuple["PlayAction", ...] = ()  # A what-if's chain, from the supposition to what breaks.
    # Only a `wrong-answer` has these, so no pack does: an entry to take out, and a pencil mark to put back.
    erased: tuple[CellDigit, ...] = ()
    restored: tuple[CellDigit, ...] = ()
    brief: str = attrs.field(default="", kw_only=True, eq=False)  # For a screen where the evidence is lit.
    known: bool = attrs.field(default=False, kw_only=True)  # In a route: the player's marks already show it.


def _groups(groups: Iterable[Group]) -> tuple[Group, ...]:
    return tuple(groups)


def _moves(moves: Iterable[PlayAction]) -> tuple[PlayAction, ...]:
    return tuple(moves)


@attrs.frozen
class Level:
    """A puzzle. Only the first five fields are needed; the others are empty until known."""

    game: str
    rows: int
    columns: int
    digits: int
    groups: tuple[Group, ...] = attrs.field(converter=_groups)

    id: str = attrs.field(default="", kw_only=True)
    solution: tuple[int, ...] = attrs.field(default=(), converter=_ints, kw_only=True)
    # A level has scores when it has a grade.
    moves: int = attrs.field(default=0, kw_only=True)
    effort: int = attrs.field(default=0, kw_only=True)
    grade: str = attrs.field(default="", kw_only=True)
    hardest: str = attrs.field(default="", kw_only=True)
    walkthrough: tuple[PlayAction, ...] = attrs.field(default=(), converter=_moves, kw_only=True)

    # A player's position: for each cell a digit or 0, and its pencil marks (none: not pencilled yet).
    entries: tuple[int, ...] = attrs.field(default=(), converter=_ints, kw_only=True)
    marks: tuple[tuple[int, ...], ...] = attrs.field(default=(), converter=_marks, kw_only=True)

    # Its place in a campaign.
    chapter: str = attrs.field(default="", kw_only=True)
    teaches: str = attrs.field(default="", kw_only=True)
    date: str = attrs.field(default="", kw_only=True)

    extra: Extra = attrs.field(factory=dict, kw_only=True, hash=False)
