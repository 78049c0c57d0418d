"""Finds every cell that has more than one digit over a level's solutions."""

from solver.clash.trials import BREAKS, FIRST_TRIAL_WORK, HOLDS, UNKNOWN, Inquiry, seek_solution
from solver.exact.guessing import rewind
from solver.exact.rules import propagate
from solver.exact.state import has_choice, keep_only, wake
from solver.machine import kernel


@kernel
def note_differences(inquiry: Inquiry, number: int) -> None:
    for cell in range(len(inquiry.solution)):
        if inquiry.search.solutions[number][cell] != inquiry.solution[cell]:
            inquiry.outcomes[cell] = HOLDS


@kernel
def try_other_digits(inquiry: Inquiry, cell: int) -> None:
    """A cell that can take no other is fixed from then on, which speeds up the later trials."""
    search, own = inquiry.search, 1 << inquiry.solution[cell] >> 1
    if not has_choice(search.cells[cell].candidates):
        inquiry.outcomes[cell] = BREAKS
        return
    settled = len(search.changes)
    keep_only(search, cell, ~own)
    inquiry.outcomes[cell] = seek_solution(inquiry)
    if inquiry.outcomes[cell] == HOLDS:
        note_differences(inquiry, 0)
    rewind(search, settled)
    if inquiry.outcomes[cell] == BREAKS:
        keep_only(search, cell, own)
        propagate(search)


@kernel
def list_ambiguous_cells(inquiry: Inquiry, most_work: int) -> None:
    """The search has just found two solutions. A cell that is still in doubt at the limit is left out."""
    search = inquiry.search
    inquiry.solution.clear()
    inquiry.outcomes.clear()
    for cell in range(len(search.cells)):
        inquiry.solution.append(search.solutions[0][cell])
        inquiry.outcomes.append(UNKNOWN)
    note_differences(inquiry, 1)
    rewind(search, 0)
    for rule in range(len(search.rules)):
        wake(search, rule)
    propagate(search)
    inquiry.work_left, inquiry.trial_work = most_work, FIRST_TRIAL_WORK
    while UNKNOWN in inquiry.outcomes and inquiry.work_left > 0:
        for cell in range(len(search.cells)):
            if inquiry.outcomes[cell] == UNKNOWN and inquiry.work_left > 0:
                try_other_digits(inquiry, cell)
        inquiry.trial_work *= 8
    for cell, outcome in enumerate(inquiry.outcomes):
        if outcome == HOLDS:
            inquiry.cells.append(cell)
