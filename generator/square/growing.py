"""The loop: add groups where the solver is stuck, steer to what was ordered, and take away what is spare."""

from generator.loop.clock import count_looks, has_time, start_clock
from generator.loop.dice import chance, roll
from generator.loop.judging import TRIES_AT_AIM, UNFINISHED, aim_for, judge, lean_of
from generator.loop.tickets import begin_attempt, hand_in
from generator.loop.workshop import UNLIMITED
from generator.square.boards import build_board
from generator.square.groups import (
    add_clue_at,
    add_equals,
    any_neighbour,
    fill_blanks,
    force_clue_at,
    index_clues,
    oversized_blank,
    rub_out,
)
from generator.square.repeats import is_untried, remember_only_this
from generator.square.site import Site
from generator.square.swaps import is_ambiguous, list_swaps
from levels.kinds import EQUALS
from solver.machine import entry, kernel
from solver.play.engine import rush
from solver.state.board import NONE
from solver.state.building import add_group, set_up_turned
from solver.state.catalog import find_ways
from solver.state.position import is_open

LOOKS_PER_TRIAL_CELL = 20
WAYS_PER_TRIAL = 3000


@kernel
def count_heavy_work(site: Site) -> None:
    """An ordinary trial counts as one. Those with what-ifs or with very large groups take far longer."""
    board, ways = site.shop.board, 0
    for group in board.groups:
        ways += group.way_count
    site.shop.reach.trials += ways // WAYS_PER_TRIAL
    count_looks(site.shop, LOOKS_PER_TRIAL_CELL * len(board.cells))


@kernel
def pass_over(site: Site) -> int:
    """A trial whose layout is not worth solving."""
    site.shop.reach.trials += 1
    return UNFINISHED


@kernel
def try_layout(site: Site) -> int:
    if is_ambiguous(site):
        return pass_over(site)
    miss = judge(site.shop)
    count_heavy_work(site)
    return miss


@kernel
def keep(site: Site) -> None:
    site.kept.copy_from(site.shop.board.layout.clues)


@kernel
def accept(site: Site) -> None:
    """Keep the layout that has just been tried."""
    site.moves, site.lean = site.shop.board.move_count, lean_of(site.shop)
    keep(site)


@kernel
def go_back(site: Site) -> None:
    site.shop.board.layout.clues.copy_from(site.kept)
    index_clues(site)


@kernel
def list_stuck_cells(site: Site, blank_only: bool) -> None:
    site.stuck.clear()
    for cell in range(site.size * site.size):
        if is_open(site.shop.board, cell) and (site.owners[cell] == NONE or not blank_only):
            site.stuck.append(cell)


@kernel
def add_where_stuck(site: Site) -> bool:
    """Add one group to the layout and to the position that the solver has reached."""
    board, stuck = site.shop.board, site.stuck
    list_stuck_cells(site, True)
    while len(stuck) > 0:
        index = roll(site.shop.dice, len(stuck))
        if add_clue_at(site, stuck[index]) or add_equals(site, stuck[index]):
            newest = len(board.layout.clues) - 1
            add_group(board, board.layout.clues[newest], newest)
            find_ways(board, board.groups[newest])
            return True
        stuck[index] = stuck[len(stuck) - 1]
        stuck.pop()
    return False


@kernel
def grow(site: Site) -> int:
    """Add groups until the solver finishes or there is no room where it is stuck. Returns the cells left."""
    board = site.shop.board
    site.shop.reach.trials += 1
    set_up_turned(board, 0)
    while not rush(board, site.shop.order.quick_rungs) and add_where_stuck(site):
        pass
    count_heavy_work(site)
    return board.open_count


@kernel
def redraw_around(site: Site, cell: int) -> bool:
    """Rub out the group at a cell, often with one beside it, and draw again there."""
    dice = site.shop.dice
    was_blank = site.owners[cell] == NONE
    rub_out(site, site.owners[cell])
    if chance(dice, 60):
        rub_out(site, site.owners[any_neighbour(site, cell)])
    if was_blank or site.lean <= 0 or chance(dice, 70):
        force_clue_at(site, cell)
    return fill_blanks(site)


@kernel
def repair(site: Site) -> bool:
    """Redraw groups where the solver is stuck until it finishes, keeping each change that is no worse."""
    least, idle = UNLIMITED, 0
    drawn = fill_blanks(site)
    while idle < 2 * site.size * site.size and has_time(site.shop):
        left = grow(site) if drawn else UNLIMITED
        if left == 0:
            return True
        idle = 0 if left < least else idle + 1
        site.lean = -1 if idle > site.size else site.lean
        if left <= least and drawn:
            least = left
            keep(site)
            list_stuck_cells(site, False)
            site.trouble.copy_from(site.stuck)
        elif least == UNLIMITED:
            return False
        else:
            go_back(site)
        drawn = redraw_around(site, site.trouble[roll(site.shop.dice, len(site.trouble))])
    return False


@kernel
def steer(site: Site, miss: int, patience: int) -> int:
    """Redraw groups at random, keeping each change that is no further from the order. Returns the miss."""
    idle = 0
    remember_only_this(site)
    while miss > 0 and idle < patience and has_time(site.shop):
        idle += 1
        drawn = redraw_around(site, roll(site.shop.dice, site.size * site.size))
        trial = try_layout(site) if drawn and is_untried(site) else pass_over(site)
        if trial <= miss:
            idle = 0 if trial < miss else idle
            miss, site.pruned = trial, False
            accept(site)
        else:
            go_back(site)
    return miss


@kernel
def prune(site: Site, miss: int) -> int:
    """Take away each group that the level is no worse without, givens first. Returns the miss."""
    clues = site.shop.board.layout.clues
    if site.pruned or site.most_blank == 0:
        return miss
    for givens in range(1, -1, -1):
        for index in range(len(clues) - 1, -1, -1):
            if (clues[index].kind == EQUALS) == givens:
                rub_out(site, index)
                trial = try_layout(site) if oversized_blank(site) == NONE else UNFINISHED
                if trial <= miss:
                    miss = trial
                    accept(site)
                else:
                    go_back(site)
    site.pruned = True
    return miss


@kernel
def first_lean(site: Site) -> int:
    """The further a budget is below what a level takes unsteered, the likelier it starts out generous."""
    unsteered = site.size * site.size * (21 + site.size) // 21
    return -1 if chance(site.shop.dice, 400 * (unsteered - site.shop.order.max_moves) // unsteered) else 0


@kernel
def use_up_budget(site: Site) -> bool:
    """Push a level that is well inside its budget towards it, but not for long. True if it is still a hit."""
    order, aim = site.shop.order, aim_for(site.shop, site.moves)
    if aim == 0:
        return True
    order.min_moves, site.lean = aim, 1
    steer(site, try_layout(site), TRIES_AT_AIM)
    order.min_moves = 0
    return try_layout(site) == 0 and prune(site, 0) == 0


@kernel
def attempt(site: Site) -> bool:
    start_clock(site.shop, site.trials_at_once)
    build_board(site)
    list_swaps(site)
    site.shop.board.layout.clues.clear()
    index_clues(site)
    set_up_turned(site.shop.board, 0)
    site.lean, site.pruned = first_lean(site), False
    miss = try_layout(site) if repair(site) else UNFINISHED
    if miss >= UNFINISHED:
        return False
    accept(site)
    if site.lean > 0:  # Taking groups away is the surest way to make it harder.
        miss = prune(site, miss)
    miss = steer(site, miss, 3 * site.size * site.size)
    return miss == 0 and prune(site, 0) == 0 and use_up_budget(site)


@entry
def make_squares(site: Site) -> None:
    while begin_attempt(site.shop):
        if attempt(site):
            hand_in(site.shop)
