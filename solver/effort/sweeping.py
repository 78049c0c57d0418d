"""How long it takes to find the easy moves: the player goes over the board, making all that are on offer.

Counting the offers along the walkthrough itself tracked human times much less well (0.57 against 0.69): the
count depends on an order of play that nobody follows. Easy moves run out in the same position in any order,
so the sweeps are played ahead and taken back, and the walkthrough pays for each cell as it gets there.
"""

from solver.machine import kernel
from solver.play.drafting import PER_EMPTY_CELL
from solver.play.engine import catch_up, recall, spread_news
from solver.state.board import CELLS, EASY, Board, Change
from solver.state.digits import is_single
from solver.state.position import play, restore, save

UNIT = 100  # Amounts and weights are in hundredths.
IN_VIEW = 81  # Nobody searches more cells than this for one move. On a large board, players work locally.


@kernel
def list_easy_moves(board: Board, in_cells: bool) -> None:
    """Those seen in a lone cell, or else those seen in a group or house."""
    board.offers.clear()
    spread_news(board)
    board.listing = True
    for index in range(board.first_rung, len(board.rungs)):
        rung = board.rungs[index]
        if rung.tier == EASY and (rung.sort == CELLS) == in_cells:
            for word in range(board.words):
                rung.stale[word] |= rung.offering[word]
                catch_up(board, index, word)
    board.listing = False


@kernel
def sweep(board: Board, in_cells: bool) -> bool:
    """Make the moves on offer, which share the cost of looking at every open cell. False if none."""
    found, looked_at = board.rating.found, board.open_count
    found.clear()
    list_easy_moves(board, in_cells)
    for offer in board.offers:
        if recall(board, offer.step) and board.best.merit < PER_EMPTY_CELL:
            found.append(board.best.changes[0])
            play(board, board.best)
    for change in found:
        share = min(UNIT * looked_at // len(found), UNIT * IN_VIEW)
        if is_single(change.left):
            board.rating.debts[change.cell].answering += share
        else:
            board.rating.debts[change.cell].narrowing += share
    return len(found) > 0


@kernel
def sweep_ahead(board: Board) -> None:
    """People read groups and lines, and turn to lone cells only when those give nothing."""
    save(board, board.rating.before)
    while board.open_count > 0 and (sweep(board, False) or sweep(board, True)):
        pass
    restore(board, board.rating.before)


@kernel
def settle(board: Board, change: Change) -> int:
    """What the sweeps spent on finding this change, if no earlier move has paid for it."""
    debt = board.rating.debts[change.cell]
    due, debt.narrowing = debt.narrowing, 0
    return due + debt.answering if is_single(change.left) else due


@kernel
def clear_debts(board: Board) -> None:
    for cell in range(len(board.cells)):
        debt = board.rating.debts[cell]
        debt.narrowing = debt.answering = 0
