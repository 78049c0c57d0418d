"""Works through a workshop's tickets. A game's maker is the loop:

while begin_attempt(shop):
    if attempt(...):
        hand_in(shop)
"""

from generator.loop.dice import chance, seed_dice
from generator.loop.judging import rungs_used
from generator.loop.workshop import UNLIMITED, Workshop
from levels.kinds import EQUALS
from solver.effort.rating import effort_of
from solver.machine import kernel
from solver.play.scoring import PLAYING, hardest_rung, play_on
from solver.state.board import Board
from solver.state.building import set_up

SLOW_RUNGS_PERCENT = 4


@kernel
def begin_attempt(shop: Workshop) -> bool:
    """False when the tickets are all filled, when one has been given up, or when it is Python's turn."""
    if shop.filled == len(shop.tickets) or shop.board.looks > shop.pause_at:
        return False
    ticket, reach, order = shop.tickets[shop.filled], shop.reach, shop.order
    if reach.attempts == 0:
        seed_dice(shop.dice, shop.key, ticket.slot, ticket.variant)
        reach.trials = reach.finished = reach.most_moves = reach.most_effort = reach.rungs = 0
        reach.fewest_moves = reach.least_effort = UNLIMITED
    if reach.trials >= ticket.patience:
        return False
    reach.attempts += 1
    reach.trials += 1
    order.min_moves, order.max_moves = ticket.min_moves, ticket.max_moves
    shop.board.rungs.resize(order.all_rungs if chance(shop.dice, SLOW_RUNGS_PERCENT) else order.usual_rungs)
    return True


@kernel
def play_opening(board: Board) -> int:
    """Play as far as the first digit that is not given, and return how many moves that takes."""
    unknown = board.open_count
    for group in board.groups:
        unknown -= group.kind == EQUALS
    while board.open_count >= unknown and play_on(board, board.move_count + 1, True) == PLAYING:
        pass
    return board.move_count


@kernel
def hand_in(shop: Workshop) -> None:
    """Rate the layout, and add it to `made` as the numbers that generator/unpacking.py reads."""
    board, made = shop.board, shop.made
    set_up(board)
    made.append(play_opening(board))
    play_on(board, UNLIMITED, True)
    made.append(shop.reach.trials)
    made.append(board.symmetry)
    made.append(board.move_count)
    made.append(effort_of(board))
    made.append(hardest_rung(board))
    made.append(rungs_used(board))
    made.append(len(board.layout.clues))
    layout = board.layout
    for cell in range(layout.rows * layout.columns):
        in_border = min(cell // layout.columns, cell % layout.columns) < layout.border
        made.append(0 if in_border else board.cells[board.turns[board.symmetry][cell]].answer)
    for clue in layout.clues:
        made.append(clue.kind)
        made.append(clue.value)
        made.append(len(clue.cells))
        for cell in clue.cells:
            made.append(cell)
    if shop.detailed:
        for effort in board.rating.efforts:
            made.append(effort)
    shop.filled += 1
    shop.reach.attempts = 0
