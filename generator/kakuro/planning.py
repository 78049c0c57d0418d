"""Chooses what sort of grid to draft: how many cells are open, and how much its clues give away."""

from generator.kakuro.site import Site
from generator.loop.dice import roll
from solver.machine import kernel

# Percentages of the cells that are open.
USUAL_WHITE, LEAST_WHITE, MOST_WHITE = 73, 30, 88
# For a hundred open cells, the scores that digits alone can soon be steered to.
FEWEST_MOVES, USUAL_MOVES, MOST_MOVES = 105, 125, 150
SHARP, BLURRED = 40, 130


@kernel
def want_white(site: Site, count: int) -> None:
    cell_count = len(site.grid.digits)
    site.white_wanted = max(cell_count * LEAST_WHITE // 100, min(count, cell_count * MOST_WHITE // 100))


@kernel
def plan(site: Site) -> None:
    """As many open cells as a newspaper has, unless the score needs more or fewer."""
    order, dice = site.shop.order, site.shop.dice
    usual = (len(site.grid.digits) * (USUAL_WHITE - 2 + roll(dice, 5)) + 50) // 100
    fewest, most = 100 * order.min_moves // MOST_MOVES, 100 * order.max_moves // FEWEST_MOVES
    want_white(site, max(fewest, min(usual, most)))
    site.gentle = 100 * order.max_moves < USUAL_MOVES * site.white_wanted
    site.blur = SHARP + roll(dice, BLURRED - SHARP)


@kernel
def percent_off(score: int, least: int, most: int) -> int:
    """By how much a score must rise, or fall, to be in range."""
    return 100 * (max(least, min(score, most)) - score) // max(score, 1)


@kernel
def size_error(site: Site) -> int:
    """By what percentage the kept grid looks too small for its order, or too large if it is negative."""
    order, standing = site.shop.order, site.standing
    moves = percent_off(standing.moves, order.min_moves, order.max_moves)
    return moves + percent_off(standing.effort, order.min_effort, order.max_effort) // 2


@kernel
def replan(site: Site) -> bool:
    """After a grid whose score was out of range. The pattern gives way last. False if nothing can."""
    error, before = size_error(site), site.white_wanted
    if error < 0 and not site.gentle:
        site.gentle, site.blur = True, SHARP
        return True
    if error > 0 and (site.gentle or site.blur < BLURRED):
        site.gentle, site.blur = False, BLURRED
        return True
    want_white(site, before + before * max(-20, min(error, 5)) // 100 + (error > 0))
    return site.white_wanted != before
