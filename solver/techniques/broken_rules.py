"""Not moves, but what ends a what-if or a player's wrong turn: a rule that can no longer be kept."""

from solver.machine import kernel
from solver.play.drafting import cite_cell, cite_group, cite_house, submit
from solver.state.board import ARRANGEMENTS, NONE, ONE_DIGIT, SETS, Board, Group
from solver.state.digits import digits_in
from solver.state.position import open_candidates
from solver.state.ways import fitting, needed_by, rest_of_strip, shared_candidates


@kernel
def empty_cell(board: Board, cell: int) -> None:
    """No digit can go in this cell, or the one there is a repeat."""
    if board.cells[cell].candidates == 0:
        cite_cell(board, cell)
        submit(board, 0)


@kernel
def homeless_digit(board: Board, house: int) -> None:
    """The house needs a digit that none of its cells can take."""
    for digit in digits_in(needed_by(board, house) & ~open_candidates(board, board.houses[house].cells)):
        cite_house(board, house)
        submit(board, digit)


@kernel
def has_a_way(board: Board, group: Group) -> bool:
    if group.form == ARRANGEMENTS:
        return fitting(board, group) != 0
    if group.form == ONE_DIGIT:
        return shared_candidates(board, group) != 0
    for number in range(group.set_count):
        if rest_of_strip(board, group, number) != NONE:
            return True
    return group.form != SETS


@kernel
def broken_clue(board: Board, place: int) -> None:
    """No way to make the clue is left."""
    group = board.groups[place]
    for cell in group.cells:
        if board.cells[cell].candidates == 0:  # The fault is the cell's, and the arithmetic may be right.
            return
    if not has_a_way(board, group):
        cite_group(board, place)
        submit(board, 0)
