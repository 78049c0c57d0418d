"""Changes the digits of a finished grid, keeping each change that is no further from the order."""

from generator.kakuro.costs import count_survey, count_trial
from generator.kakuro.filling import other_digit, write_digit
from generator.kakuro.mending import return_to_standstill, solve_afresh, try_digit
from generator.kakuro.site import Site, Standing
from generator.kakuro.tangling import MOST_SUPPOSED, tangle
from generator.loop.clock import has_time
from generator.loop.dice import roll
from generator.loop.judging import UNFINISHED, judge, lean_of, outside, rungs_used, wants_harder
from solver.effort.rating import effort_of
from solver.machine import bits_in, kernel
from solver.play.scoring import hardest_rung
from solver.state.board import HARD
from solver.state.digits import just

PER_DEMAND = 1 << 20


@kernel
def rungs_lacking(site: Site) -> int:
    """The rungs that would each meet a demand not yet met."""
    board, order = site.shop.board, site.shop.order
    lacking = order.required & ~rungs_used(board)
    if lacking == 0 and board.rungs[hardest_rung(board)].tier < order.min_tier:
        for index in range(len(board.rungs)):
            lacking |= (board.rungs[index].tier >= order.min_tier) << index
    return lacking


@kernel
def lateness(site: Site) -> int:
    """How many more moves would have to follow the technique being taught, for it to come early."""
    board, late = site.shop.board, 0
    for index in bits_in(site.shop.order.early & rungs_used(board)):
        late += outside(3 * board.rungs[index].first_use, 0, board.move_count)
    return late


@kernel
def assess(site: Site, standing: Standing) -> bool:
    """Judge the grid. False if the ladder does not finish it."""
    shop = site.shop
    shop.board.layout.clues.copy_from(site.bench.layout.clues)
    standing.miss = judge(shop)
    for rung in shop.board.rungs:
        count_survey(site, rung.uses * len(site.whites) // 2 if rung.tier >= HARD else 0)
    count_trial(site)
    if standing.miss >= UNFINISHED:
        return False
    standing.lean, standing.moves, standing.effort = (
        lean_of(shop),
        shop.board.move_count,
        effort_of(shop.board),
    )
    standing.shortfall = PER_DEMAND * wants_harder(shop) + lateness(site)
    standing.wanted = rungs_lacking(site) or shop.order.early
    return True


@kernel
def nudge(site: Site, changes: int) -> bool:
    """Lean some digits the way the order lies. False if none could move, or the grid is sure to fail."""
    order, wanted = site.shop.order, changes
    site.stuck.clear()
    for cell in site.whites:
        site.candidates[cell] = just(site.grid.digits[cell])
    return_to_standstill(site)
    for _ in range(4 * changes):
        if changes > 0:
            cell = site.whites[roll(site.shop.dice, len(site.whites))]
            old = site.grid.digits[cell]
            try_digit(site, cell, other_digit(site, cell, site.standing.lean), order.quick_rungs, 0)
            changes -= site.grid.digits[cell] != old
    if changes < wanted and order.quick_rungs < order.all_rungs and not order.early:
        solve_afresh(site, order.quick_rungs)
        return len(site.stuck) <= MOST_SUPPOSED
    return changes < wanted


@kernel
def go_back(site: Site) -> None:
    for cell in site.whites:
        if site.grid.digits[cell] != site.kept.digits[cell]:
            write_digit(site, cell, site.kept.digits[cell])


@kernel
def gain_of(latest: Standing, standing: Standing) -> int:
    """Above 0 for a step towards the order. Techniques come first: a score is easier to put right."""
    return standing.shortfall - latest.shortfall or standing.miss - latest.miss


@kernel
def steer(site: Site, patience: int) -> None:
    """Stops when the order is met, when time is up, or after so many changes in a row that gain nothing."""
    changes = 1
    site.kept = site.grid
    while site.standing.miss > 0 and site.idle < patience and has_time(site.shop):
        changed = tangle(site) if site.standing.shortfall else nudge(site, changes)
        gain = gain_of(site.latest, site.standing) if changed and assess(site, site.latest) else -1
        if gain >= 0:
            site.kept, site.standing = site.grid, site.latest
        else:
            go_back(site)
        site.idle = 0 if gain > 0 else site.idle + 1
        changes = changes + 1 + changes // 2 if gain > 0 else max(changes * 2 // 3, 1)
