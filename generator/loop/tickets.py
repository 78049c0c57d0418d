"""Works through the tickets for some slots. A game's maker is the loop:

    while begin_attempt(shop):
        if attempt(...):
            hand_in(shop)

Its caller takes `made` away, renews the allowance and calls again, until none is wanted or one is given up.
"""

from generator.loop.clock import MILLISECOND, add_trial
from generator.loop.dice import chance, seed_dice
from generator.loop.judging import miss_of, rungs_used
from generator.loop.workshop import ENOUGH_MADE, UNLIMITED, Workshop
from generator.packing.naming import name_new_level
from levels.kinds import EQUALS
from solver.effort.rating import effort_of
from solver.machine import entry, kernel
from solver.play.scoring import FINISHED, PLAYING, hardest_rung, play_on
from solver.state.board import NONE, Board
from solver.state.building import set_up

SLOW_RUNGS_PERCENT = 4
MOST_WORK = 4000 * MILLISECOND
# The first slots show whether a request can be met at all. After them, bad luck should not end a pack.
FIRST_SLOTS = 2
MORE_PATIENCE = 8


@kernel
def stride_of(length: int) -> int:
    """A step that visits every number below `length`, and has spread out well wherever it stops."""
    step = (618 * length + 499 + 618 * length // 1000 % 2) // 1000  # A half rounds to the even side.
    while True:
        divisor, rest = length, step
        while rest:
            divisor, rest = rest, divisor % rest
        if divisor == 1:
            return step
        step += 1


@kernel
def spread_score(least: int, most: int, slot: int) -> int:
    """A spread takes each score in turn, the two ends first."""
    turn, inner = slot % (most - least + 1), most - least - 1
    if turn < 2:
        return most if turn else least
    return least + 1 + (turn - 1) * stride_of(inner) % inner


@kernel
def write_ticket(shop: Workshop, slot: int, variant: int) -> None:
    ticket, request = shop.ticket, shop.request
    ticket.slot, ticket.variant = slot, variant
    ticket.min_moves = max(request.min_moves, 0)
    ticket.max_moves = UNLIMITED if request.max_moves == NONE else request.max_moves
    if request.spread:
        ticket.min_moves = ticket.max_moves = spread_score(request.min_moves, request.max_moves, slot)
    share = 1 if slot < FIRST_SLOTS and variant == 0 else MORE_PATIENCE
    ticket.patience, ticket.most_work = share * shop.patience, share * MOST_WORK
    shop.reach.attempts = shop.reach.trials = shop.reach.work = 0


@entry
def order_levels(shop: Workshop, slot: int, slots: int, variant: int, variants: int) -> None:
    """Ask for so many variants from this one, of each of so many slots from this one."""
    shop.first_variant, shop.last_variant = variant, variant + variants - 1
    shop.wanted, shop.given_up = slots * variants, False
    shop.made.clear()
    write_ticket(shop, slot, variant)


@kernel
def may_go_on(shop: Workshop) -> bool:
    """False when the tickets are all filled, when one has been given up, or when it is the caller's turn."""
    shop.given_up |= shop.reach.work > shop.ticket.most_work
    return shop.wanted > 0 and not shop.given_up and shop.allowance > 0 and len(shop.made) < ENOUGH_MADE


@kernel
def begin_attempt(shop: Workshop) -> bool:
    ticket, reach, order = shop.ticket, shop.reach, shop.order
    shop.given_up |= reach.trials >= ticket.patience
    if not may_go_on(shop):
        return False
    if reach.attempts == 0:
        seed_dice(shop.dice, shop.key, ticket.slot, ticket.variant)
        reach.finished = reach.most_moves = reach.most_effort = reach.rungs = reach.kinds = 0
        reach.fewest_moves = reach.least_effort = UNLIMITED
    reach.attempts += 1
    add_trial(shop)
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
    """Rate the layout, and add it to `made` as the numbers that generator/unpacking.py reads.

    A shortcut may have judged it so far. Only this play vouches for it.
    """
    board, made = shop.board, shop.made
    set_up(board)
    opening = play_opening(board)
    if play_on(board, UNLIMITED, True) != FINISHED or miss_of(shop) > 0:
        return
    made.append(opening)
    made.append(shop.reach.trials)
    made.append(shop.reach.work)
    name_new_level(shop.naming, board)
    made.append(shop.naming.id)
    made.append(board.move_count)
    made.append(effort_of(board))
    made.append(board.rungs[hardest_rung(board)].technique)
    made.append(rungs_used(board))
    layout = board.layout
    made.append(len(layout.clues))
    made.append(layout.rows)
    made.append(layout.columns)
    for cell in range(layout.rows * layout.columns):
        in_border = min(cell // layout.columns, cell % layout.columns) < layout.border
        made.append(0 if in_border else board.cells[board.turns[board.symmetry][cell]].answer)
    for index in shop.naming.order:
        clue = layout.clues[index]
        made.append(clue.kind)
        made.append(clue.value)
        made.append(shop.naming.colors[index])
        made.append(len(clue.cells))
        for cell in clue.cells:
            made.append(cell)
    if shop.detailed:
        for effort in board.rating.efforts:
            made.append(effort)
    shop.wanted -= 1
    if shop.ticket.variant < shop.last_variant:
        write_ticket(shop, shop.ticket.slot, shop.ticket.variant + 1)
    else:
        write_ticket(shop, shop.ticket.slot + 1, shop.first_variant)
