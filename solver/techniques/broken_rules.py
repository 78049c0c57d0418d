"""Not moves, but what ends a what-if or a player's wrong turn: a rule that can no longer be kept."""

from levels.kinds import BOX, STRIP
from solver.machine import kernel
from solver.play.drafting import cite_cell, cite_group, cite_house, submit
from solver.state.board import NONE, Board
from solver.state.digits import digits_in
from solver.state.position import open_candidates
from solver.state.ways import fitting, needed_by, rest_of_strip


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
def broken_clue(board: Board, place: int) -> None:
    """No way to make the clue is left."""
    group = board.groups[place]
    for cell in group.cells:
        if board.cells[cell].candidates == 0:  # The fault is the cell's, and the arithmetic may be right.
            return
    if group.kind == STRIP:
        for number in range(group.way_count):
            if rest_of_strip(board, group, number) != NONE:
                return
    elif group.kind == BOX or fitting(board, group):
        return
    cite_group(board, place)
    submit(board, 0)
