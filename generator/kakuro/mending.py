"""Changes digits where the solver is stuck, until it finishes.

Solving the whole grid after each change is too slow, so only a *window* round the change is solved again.
What is known outside it may have rested on the old clues, so a full solve has the last word.
"""

from generator.kakuro.blocks import move_block
from generator.kakuro.costs import count_survey, count_trial
from generator.kakuro.filling import fill_gaps, lay_out, other_digit, write_digit
from generator.kakuro.site import Site
from generator.loop.clock import has_time
from generator.loop.dice import chance, roll
from solver.machine import kernel
from solver.play.engine import rush
from solver.state.digits import digits_up_to, is_single, only_digit, size_of
from solver.state.position import answered_digits, crossing, set_candidates

NEAR_PERCENT = 30
SETBACK = 24  # A change that adds less doubt than this is sometimes kept.
IDLE_TRIES = 40
BLOCK_TRIES = 8
TRIALS_PER_CELL = 20


@kernel
def keep_standstill(site: Site) -> None:
    site.stuck.clear()
    for cell in site.whites:
        site.candidates[cell] = site.bench.cells[cell].candidates
        if site.bench.cells[cell].answer == 0:
            site.stuck.append(cell)


@kernel
def return_to_standstill(site: Site) -> None:
    """No technique had a move there, so unlike `restore` this gives them no news."""
    for cell in site.whites:
        state, candidates = site.bench.cells[cell], site.candidates[cell]
        state.candidates, state.answer = candidates, only_digit(candidates) if is_single(candidates) else 0
    site.bench.open_count = len(site.stuck)


@kernel
def added_doubt(site: Site) -> int:
    change = 0
    for cell in site.whites:
        now, before = site.bench.cells[cell].candidates, site.candidates[cell]
        if now != before:
            change += site.doubts[size_of(now)] - site.doubts[size_of(before)]
    return change


@kernel
def open_window(site: Site, centre: int) -> None:
    """Forget what is known of a cell's strips, and of the strips that cross them."""
    bench = site.bench
    site.window.clear()
    for house in bench.cells[centre].houses:
        for cell in bench.groups[house].cells:
            for other in bench.groups[crossing(bench, cell, house)].cells:
                if not site.in_window[other]:
                    site.in_window[other] = 1
                    site.window.append(other)
                    bench.open_count += bench.cells[other].answer != 0
                    bench.cells[other].answer = 0
    for cell in site.window:
        site.in_window[cell] = 0
        candidates = digits_up_to(9)
        for house in bench.cells[cell].houses:
            candidates &= ~answered_digits(bench, bench.groups[house].cells)
        set_candidates(bench, cell, candidates)


@kernel
def solve_afresh(site: Site, rungs: int) -> bool:
    lay_out(site)
    finished = rush(site.bench, rungs)
    count_trial(site)
    keep_standstill(site)
    return finished


@kernel
def near(site: Site, cell: int) -> int:
    """Any cell of either of its strips."""
    dice = site.shop.dice
    cells = site.bench.groups[site.bench.cells[cell].houses[roll(dice, 2)]].cells
    return cells[roll(dice, len(cells))]


@kernel
def any_stuck_cell(site: Site) -> int:
    return site.stuck[roll(site.shop.dice, len(site.stuck))]


@kernel
def try_digit(site: Site, cell: int, digit: int, rungs: int, allowance: int) -> None:
    """Keep a change of digit if it adds no more doubt than the allowance."""
    old = site.grid.digits[cell]
    write_digit(site, cell, digit)
    open_window(site, cell)
    rush(site.bench, rungs)
    count_survey(site, site.bench.open_count if rungs > site.plain_rungs else 0)
    count_trial(site)
    if added_doubt(site) <= allowance:
        keep_standstill(site)
    else:
        write_digit(site, cell, old)
        return_to_standstill(site)


@kernel
def unstick(site: Site, rungs: int) -> None:
    """Change digits at and near stuck cells, until none is left or nothing helps."""
    dice = site.shop.dice
    fewest, idle = len(site.stuck), 0
    while len(site.stuck) > 0 and idle < IDLE_TRIES + fewest and has_time(site.shop):
        cell = any_stuck_cell(site)
        cell = near(site, cell) if chance(dice, NEAR_PERCENT) else cell
        try_digit(site, cell, other_digit(site, cell, -1), rungs, roll(dice, SETBACK))
        idle = 0 if len(site.stuck) < fewest else idle + 1
        fewest = min(fewest, len(site.stuck))


@kernel
def break_up(site: Site) -> bool:
    """Move a block where the solver is stuck, if one can go. False if that leaves a cell with no digit."""
    for _ in range(BLOCK_TRIES):
        if move_block(site, any_stuck_cell(site)):
            lay_out(site)
            return fill_gaps(site)
    return True


@kernel
def mend(site: Site, rungs: int) -> bool:
    """True once the first so many rungs finish the grid. A few patterns defy that, and are given up."""
    last_trial = site.shop.reach.trials + TRIALS_PER_CELL * len(site.whites)
    while not solve_afresh(site, rungs):
        unstick(site, rungs)
        if not has_time(site.shop) or site.shop.reach.trials > last_trial:
            return False
        if len(site.stuck) > 0 and not break_up(site):
            return False
    return True
