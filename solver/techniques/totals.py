"""A line adds up to a known total. Less its groups, that leaves an equation in a few cells."""

from levels.kinds import SUM
from solver.machine import kernel
from solver.play.drafting import cite_group, cite_house, makes_progress, offer
from solver.state.board import NONE, Board, Group
from solver.state.position import is_open
from solver.techniques.equations import MOST_TERMS, solve_equation


@kernel
def in_sum(board: Board, cell: int) -> bool:
    group = board.cells[cell].group
    return group != NONE and board.groups[group].kind == SUM


@kernel
def in_band(board: Board, cell: int, first: int, last: int) -> bool:
    return first <= board.cells[cell].houses[first >= board.rows] <= last


@kernel
def count_group(board: Board, index: int, first: int, last: int) -> int:
    """Count a sum whole. Its open cells outside the band stick out; returns what it gives the band."""
    group = board.groups[index]
    board.scratch.groups.append(index)
    amount = group.value
    for cell in group.cells:
        if not in_band(board, cell, first, last):
            amount -= board.cells[cell].answer
            if is_open(board, cell):
                board.scratch.subtracted.append(cell)
    return amount


@kernel
def count_cell(board: Board, cell: int) -> int:
    """Count a cell by itself. If it is open, it is left over."""
    if is_open(board, cell):
        board.scratch.added.append(cell)
    return board.cells[cell].answer


@kernel
def count_cells(board: Board, group: Group, first: int, last: int) -> int:
    amount = 0
    for cell in group.cells:
        if in_band(board, cell, first, last):
            amount += count_cell(board, cell)
    return amount


@kernel
def survey_band(board: Board, first: int, last: int) -> int:
    """Count all that can be counted only one way, and return what is left of the band's total.

    Sums with open cells on both sides of the band's edge are left in `scratch.straddling`.
    """
    scratch = board.scratch
    scratch.added.clear()
    scratch.subtracted.clear()
    scratch.groups.clear()
    scratch.straddling.clear()
    amount = (last - first + 1) * board.digits * (board.digits + 1) // 2
    for line in range(first, last + 1):
        for cell in board.houses[line].cells:
            index = board.cells[cell].group
            if not in_sum(board, cell):
                amount -= count_cell(board, cell)
            elif index not in scratch.groups and index not in scratch.straddling:
                group = board.groups[index]
                outside = open_inside = open_outside = 0
                for member in group.cells:
                    inside = in_band(board, member, first, last)
                    outside += not inside
                    open_inside += inside and is_open(board, member)
                    open_outside += not inside and is_open(board, member)
                if open_inside == 0 and outside:
                    amount -= board.cells[cell].answer
                elif open_outside == 0:
                    amount -= count_group(board, index, first, last)
                else:
                    scratch.straddling.append(index)
        if len(scratch.added) + len(scratch.straddling) > MOST_TERMS:
            break
    return amount


@kernel
def total_band(board: Board, first: int, last: int, fewest: int, most: int) -> None:
    """Offer each equation of `fewest` to `most` cells: a straddling sum may be left over or stick out."""
    scratch = board.scratch
    surveyed = survey_band(board, first, last)
    left_over, whole = len(scratch.added), len(scratch.groups)
    if left_over + len(scratch.straddling) > most:
        return
    for choice in range(1 << len(scratch.straddling)):
        amount = surveyed
        scratch.added.resize(left_over)
        scratch.groups.resize(whole)
        scratch.subtracted.clear()
        for number in range(len(scratch.straddling)):
            if choice >> number & 1:
                amount -= count_group(board, scratch.straddling[number], first, last)
            else:
                amount -= count_cells(board, board.groups[scratch.straddling[number]], first, last)
        # With no group in it, an equation says no more than that digits do not repeat.
        if len(scratch.groups) > 0 and fewest <= len(scratch.added) + len(scratch.subtracted) <= most:
            solve_equation(board, amount)
            if makes_progress(board):
                for line in range(first, last + 1):
                    cite_house(board, line)
                for index in scratch.groups:
                    cite_group(board, index)
            offer(board, (last - first) << MOST_TERMS | choice)


@kernel
def line_total(board: Board, line: int) -> None:
    """Less the groups in a line, one cell is left over or sticks out."""
    if line < board.line_count:
        total_band(board, line, line, 1, 1)


@kernel
def loose_in(board: Board, line: int) -> int:
    """How many of a line's open cells are in no sum, and so are left over in any band."""
    count = 0
    for cell in board.houses[line].cells:
        count += is_open(board, cell) and not in_sum(board, cell)
    return count


@kernel
def band_total(board: Board, first: int) -> None:
    """The same over adjacent lines from this one on, with up to four cells."""
    loose = 0
    for last in range(first, board.rows if first < board.rows else board.line_count):
        loose += loose_in(board, last)
        if loose > MOST_TERMS:
            break
        total_band(board, first, last, 2 if last == first else 1, MOST_TERMS)
