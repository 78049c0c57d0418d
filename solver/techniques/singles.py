"""Answers that take one look."""

from solver.machine import bits_in, kernel
from solver.play.drafting import answer, cite_group, cite_house, offer
from solver.state.board import NONE, Board
from solver.state.digits import digits_in, is_single, only_digit
from solver.state.position import holders, if_open, is_open
from solver.state.traits import GIVEN
from solver.state.ways import needed_by


@kernel
def givens(board: Board, _: int) -> None:
    """Write in the given numbers."""
    for index in range(len(board.groups)):
        group = board.groups[index]
        if group.traits & GIVEN and is_open(board, group.cells[0]):
            cite_group(board, index)
            answer(board, group.cells[0], group.value)
    offer(board, 0)


@kernel
def naked_single(board: Board, cell: int) -> None:
    """This cell has one candidate left."""
    candidates = board.cells[cell].candidates
    if is_open(board, cell) and is_single(candidates):
        answer(board, cell, only_digit(candidates))
        offer(board, 0)


@kernel
def hidden_single(board: Board, house: int) -> None:
    """This digit must be in this house, and has one place left."""
    once = twice = 0
    for cell in board.houses[house].cells:
        candidates = if_open(board, cell)
        once, twice = once | candidates, twice | once & candidates
    if once & ~twice:
        for digit in digits_in(once & ~twice & needed_by(board, house)):
            cells = board.houses[house].cells
            for index in bits_in(holders(board, cells, digit, NONE)):
                cite_house(board, house)
                answer(board, cells[index], digit)
            offer(board, digit)
