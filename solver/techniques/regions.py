"""Kakuro's totals: a region's across clues, less its down clues, leave the few cells at its necks."""

from solver.machine import kernel
from solver.play.drafting import cite_group, makes_progress, offer
from solver.state.board import NONE, SETS, Board
from solver.state.position import crossing, is_open
from solver.techniques.equations import MOST_TERMS, solve_equation

MOST_STRIPS = 40
WIDEST_EDGE = 24  # A region with more open cells on its edge has no neck in sight.
STEPS_A_STRIP = 8

# In Kakuro a strip's house and its group have one index. `scratch.by_group` is 1 for the region's strips
# that run the way of its first, -1 for those that cross them, and 0 outside it.


@kernel
def widening(board: Board, strip: int) -> int:
    """How many more open cells the region's edge would have with this strip in it."""
    change = 0
    for cell in board.groups[strip].cells:
        change += is_open(board, cell) * (-1 if board.scratch.by_group[crossing(board, cell, strip)] else 1)
    return change


@kernel
def survey_region(board: Board) -> int:
    """Gather the open cells that only one of the region's strips covers, and return what they come to."""
    scratch = board.scratch
    scratch.added.clear()
    scratch.subtracted.clear()
    amount = 0
    for strip in scratch.groups:
        sign = scratch.by_group[strip]
        amount += sign * board.groups[strip].value
        for cell in board.groups[strip].cells:
            if scratch.by_group[crossing(board, cell, strip)] == 0:
                amount -= sign * board.cells[cell].answer
                if is_open(board, cell):
                    (scratch.added if sign > 0 else scratch.subtracted).append(cell)
    return amount


@kernel
def annex_strip(board: Board) -> int:
    """Add the neighbouring strip that widens the region's edge least, and return by how much."""
    scratch = board.scratch
    best, best_sign, least = NONE, 0, WIDEST_EDGE
    board.steps += STEPS_A_STRIP * len(scratch.groups)
    for strip in scratch.groups:
        for cell in board.groups[strip].cells:
            other = crossing(board, cell, strip)
            is_on_edge = is_open(board, cell) & (scratch.by_group[other] == 0)
            if is_on_edge and board.groups[other].form == SETS and (wider := widening(board, other)) < least:
                best, best_sign, least = other, -scratch.by_group[strip], wider
    if best == NONE:  # Those around it have no clues.
        return WIDEST_EDGE
    scratch.groups.append(best)
    scratch.by_group[best] = best_sign
    return least


@kernel
def region_total(board: Board, first: int) -> None:
    """Grow a region from this strip, and offer its total whenever its edge is a few cells."""
    scratch = board.scratch
    edge = widening(board, first) if board.groups[first].form == SETS else 0
    scratch.groups.clear()
    scratch.groups.append(first)
    scratch.by_group[first] = 1
    most_strips = MOST_STRIPS if board.wanted == NONE else board.wanted
    while 0 < edge <= WIDEST_EDGE and len(scratch.groups) < most_strips:
        edge += annex_strip(board)
        if 0 < edge <= MOST_TERMS and board.wanted in (NONE, len(scratch.groups)):
            solve_equation(board, survey_region(board))
            if makes_progress(board):
                for strip in scratch.groups:
                    cite_group(board, strip)
            offer(board, len(scratch.groups))
    for strip in scratch.groups:
        scratch.by_group[strip] = 0
