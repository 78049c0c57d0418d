"""Python's side of the exact search."""

import threading

import attrs

from levels.errors import InputError
from levels.kinds import KIND_CODES
from levels.model import Level
from levels.validation import validate
from solver.exact.balance import is_out_of_balance
from solver.exact.guessing import clear, search_on
from solver.exact.state import Search
from solver.machine import allocate, compiled

WORK_LIMIT = 1_000_000_000  # A step of work is about one look at one cell.
WORK_AT_ONCE = 10_000_000  # Then Python gets a turn, and can hear Ctrl-C.

_threads = threading.local()


@attrs.frozen
class Solutions:
    """Up to two solutions. Unless the search is `decided`, it met its work limit and there may be more."""

    found: tuple[tuple[int, ...], ...]
    decided: bool
    work: int = attrs.field(default=0, eq=False)

    @property
    def verdict(self) -> str:
        """One of "none", "unique", "several" and "undecided"."""
        return ("none", "unique", "several")[len(self.found)] if self.decided else "undecided"

    @property
    def differing_cells(self) -> tuple[int, ...]:
        return tuple(
            cell for cell, digits in enumerate(zip(*self.found, strict=True)) if len(set(digits)) > 1
        )


def find_solutions(level: Level, *, from_position: bool = False, work_limit: int = WORK_LIMIT) -> Solutions:
    """Search for up to two solutions. `from_position`, they must keep the level's entries and marks."""
    validate(level)
    if type(work_limit) is not int or work_limit < 1:
        raise InputError(f"work_limit: must be a whole number from 1, not {work_limit!r:.40}")
    search = _lay_out(level)
    if from_position:
        _take_position(search, level)
    decided = compiled(search_on)(search, min(work_limit, WORK_AT_ONCE))
    decided = decided or is_out_of_balance(level)  # Asked only now, as nearly every level is decided by then.
    while not decided and search.work < work_limit:
        decided = compiled(search_on)(search, min(work_limit, search.work + WORK_AT_ONCE))
    found = tuple(tuple(solution[: len(search.cells)]) for solution in search.solutions)
    return Solutions(found, decided, search.work)


def _lay_out(level: Level) -> Search:
    if not hasattr(_threads, "search"):
        _threads.search = allocate(Search)
    search: Search = _threads.search
    search.columns, search.digits = level.columns, level.digits
    search.cells.resize(level.rows * level.columns)
    search.rules.resize(len(level.groups))
    for rule, group in zip(search.rules, level.groups, strict=True):
        rule.kind, rule.value = KIND_CODES[group.kind], group.value
        rule.cells.copy_from(group.cells)
    compiled(clear)(search, level.game == "square")
    return search


def _take_position(search: Search, level: Level) -> None:
    for index, cell in enumerate(search.cells):
        if level.entries and level.entries[index]:
            cell.candidates = 1 << level.entries[index] - 1
        elif level.marks and level.marks[index]:
            cell.candidates = sum(1 << digit - 1 for digit in set(level.marks[index]))
