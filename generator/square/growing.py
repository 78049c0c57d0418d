"""Adds groups where the solver is stuck, and redraws them there, until it finishes."""

from generator.loop.clock import add_trial, has_time
from generator.loop.dice import chance, roll
from generator.loop.workshop import UNLIMITED
from generator.square.groups import add_clue_at, add_equals, fill_blanks, force_clue_at
from generator.square.orbits import rub_out
from generator.square.placing import any_clue_at, any_neighbour
from generator.square.sieve import start_sieve
from generator.square.site import Site
from generator.square.skimming import hurry
from generator.square.trials import count_heavy_work, go_back, keep
from solver.machine import kernel
from solver.state.board import NONE
from solver.state.building import add_group, set_up_turned
from solver.state.catalog import find_ways
from solver.state.position import is_open


@kernel
def list_stuck_cells(site: Site, blank_only: bool) -> None:
    """As the layout numbers them, whichever way round the board is."""
    board = site.shop.board
    site.stuck.clear()
    for cell in range(site.size * site.size):
        if is_open(board, board.turns[board.symmetry][cell]) and (
            site.owners[cell] == NONE or not blank_only
        ):
            site.stuck.append(cell)


@kernel
def add_at_any(site: Site) -> bool:
    """Add one group to the layout at a cell left open. Among overlays alone, givens are the last resort."""
    list_stuck_cells(site, not site.has_overlays)
    stuck, last_resort = site.stuck, NONE
    while len(stuck) > 0:
        index = roll(site.shop.dice, len(stuck))
        if add_clue_at(site, stuck[index], True) or (site.has_tiles and add_equals(site, stuck[index])):
            return True
        last_resort = stuck[index] if last_resort == NONE else last_resort
        stuck[index] = stuck[len(stuck) - 1]
        stuck.pop()
    return last_resort != NONE and not site.has_tiles and add_equals(site, last_resort)


@kernel
def add_where_stuck(site: Site) -> bool:
    """Add one group to the layout and to the position that the solver has reached."""
    board = site.shop.board
    if not add_at_any(site):
        return False
    for newest in range(len(board.groups), len(board.layout.clues)):
        add_group(board, board.layout.clues[newest], newest)
        find_ways(board, board.groups[newest])
    return True


@kernel
def grow(site: Site) -> int:
    """Add groups until the solver finishes or there is no room where it is stuck. Returns the cells left."""
    board = site.shop.board
    add_trial(site.shop)
    set_up_turned(board, 0)
    start_sieve(site.sieve, board)
    while not hurry(site) and add_where_stuck(site):
        pass
    count_heavy_work(site)
    return board.open_count


@kernel
def redraw_around(site: Site, cell: int) -> bool:
    """Rub out the group at a cell, often with one beside it, and draw again there."""
    dice = site.shop.dice
    index = any_clue_at(site, cell)
    rub_out(site, index)
    if chance(dice, 60):
        rub_out(site, any_clue_at(site, any_neighbour(site, cell)))
    if index == NONE or site.lean <= 0 or chance(dice, 70):
        if site.has_overlays:
            add_clue_at(site, cell, True)
        else:
            force_clue_at(site, cell)
    return fill_blanks(site)


@kernel
def start_repair(site: Site) -> None:
    site.fewest_open, site.idle = UNLIMITED, 0
    for _ in range(site.most_equals - 1 if site.sieve_decides else 0):  # Each saves drawing several signs.
        add_equals(site, roll(site.shop.dice, site.size * site.size))
    site.drawn = fill_blanks(site)


@kernel
def repair(site: Site) -> bool:
    """Redraw a group where the solver is stuck, keeping the last change if it was no worse.

    False once the solver finishes, or there is no more hope.
    """
    if site.idle >= (1 if site.only_signs else 2 * site.size * site.size) or not has_time(site.shop):
        return False
    left = grow(site) if site.drawn else UNLIMITED
    site.idle = 0 if left < site.fewest_open else site.idle + 1
    site.lean = -1 if site.idle > site.size else site.lean
    if left <= site.fewest_open and site.drawn:
        site.fewest_open = left
        keep(site)
        list_stuck_cells(site, False)
        site.trouble.copy_from(site.stuck)
    elif site.fewest_open < UNLIMITED:
        go_back(site)
    if site.fewest_open == 0 or site.fewest_open == UNLIMITED:
        return False
    site.drawn = redraw_around(site, site.trouble[roll(site.shop.dice, len(site.trouble))])
    return True
