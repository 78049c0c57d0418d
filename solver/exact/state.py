"""The search's state, and how a change to it is made and taken back.

A *rule* is a line or a group, with a list of the *ways* to keep it. Where the digits must all differ, a way
is a set of digits. Otherwise it is an arrangement: a set for each cell, side by side in one word.
In a set, digit d is bit d - 1.
"""

from typing import Annotated

from levels.validation import KAKURO_SIDES, MOST_GROUPS_ON_A_CELL
from solver.machine import Pile, Record, Row, Table, kernel, record

NO_CELL = -1
SET_BITS = 9
FULL_SET = (1 << SET_BITS) - 1
MOST_CELLS = KAKURO_SIDES[-1] ** 2
MOST_RULES = MOST_CELLS  # Each open cell is in two strips, and each blocked cell heads at most two.
MOST_WAYS = 1 << 23  # Room for eleven seven-cell sums, under all the ways that a studio may add.
MOST_CHANGES = 9 * MOST_CELLS + 12 * MOST_RULES  # Each takes a candidate, or one of a strip's twelve ways.

# How a rule is kept: by a list of arrangements or of sets; by crossing out settled digits, in a house without
# a clue; by keeping what its cells share; or by doing nothing.
BY_ARRANGEMENTS, BY_SETS, BY_CROSSING_OUT, BY_SHARING, ALWAYS = range(5)


@record
class Cell(Record):
    candidates: int
    blame: int  # How often its rules have broken lately.
    last_held: int  # The digit that it last came down to, as a set.
    rules: Annotated[Row[int], 2 + MOST_GROUPS_ON_A_CELL]


@record
class Rule(Record):
    kind: int
    value: int
    traits: int
    method: int
    first_listed: int  # For a studio's kind, its ways in `Search.listed`.
    listed_count: int
    sign: int  # Its side when an area is balanced.
    waiting: bool
    first_way: int
    live_ways: int  # Dead ways are swapped to the end, so restoring this count revives them.
    cells: Annotated[Row[int], 9]


@record
class Change(Record):
    is_to_rule: bool
    index: int
    before: int


@record
class Guess(Record):
    cell: int
    digit: int  # As a set.
    changes_before: int


@record
class Search(Record):
    columns: int
    digits: int
    has_lines: bool
    wanted: int  # How many solutions end the search: two, unless the caller lowers it.
    work: int
    patience: int  # How many dead ends this descent may meet before the search starts afresh.
    dead_ends: int
    troublemaker: int  # The cell whose guess failed last.
    next_waiting: int
    waiting_count: int
    trial: Annotated[Table[int], 9]  # Candidates for the cells of one rule, under one way.
    supported: Annotated[Table[int], 9]  # The same, under any way.
    cells: Annotated[Row[Cell], MOST_CELLS]
    rules: Annotated[Row[Rule], MOST_RULES]
    waiting: Annotated[Table[int], MOST_RULES]  # A ring of the rules whose cells have changed.
    guesses: Annotated[Row[Guess], MOST_CELLS]
    changes: Annotated[Pile[Change], MOST_CHANGES]
    solutions: Annotated[Row[Annotated[Table[int], MOST_CELLS]], 2]
    ways: Annotated[Pile[int], MOST_WAYS]
    listed: Annotated[Pile[int], MOST_WAYS // 2]  # Spelled, as in solver/state/tables.py.
    area: Annotated[Pile[int], MOST_RULES]


@kernel
def has_choice(digits: int) -> bool:
    return digits & (digits - 1) != 0


@kernel
def wake(search: Search, rule: int) -> None:
    if not search.rules[rule].waiting:
        search.rules[rule].waiting = True
        search.waiting[(search.next_waiting + search.waiting_count) % MOST_RULES] = rule
        search.waiting_count += 1


@kernel
def take_waiting(search: Search) -> int:
    """The rule that has waited longest. It still counts as waiting, so its own changes do not wake it."""
    rule = search.waiting[search.next_waiting]
    search.next_waiting = (search.next_waiting + 1) % MOST_RULES
    search.waiting_count -= 1
    return rule


@kernel
def note_change(search: Search, is_to_rule: bool, index: int, before: int) -> None:
    change = search.changes.grow()
    change.is_to_rule, change.index, change.before = is_to_rule, index, before


@kernel
def keep_only(search: Search, index: int, digits: int) -> None:
    """Narrow a cell to these of its candidates, of which there is at least one."""
    cell = search.cells[index]
    if cell.candidates & ~digits:
        note_change(search, False, index, cell.candidates)
        cell.candidates &= digits
        if not has_choice(cell.candidates):
            cell.last_held = cell.candidates
        for rule in cell.rules:
            wake(search, rule)


@kernel
def take_back(search: Search, change_count: int) -> None:
    while len(search.changes) > change_count:
        change = search.changes.pop()
        if change.is_to_rule:
            search.rules[change.index].live_ways = change.before
        else:
            search.cells[change.index].candidates = change.before
