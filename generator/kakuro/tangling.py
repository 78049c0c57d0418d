"""Makes a grid need a technique, by changing the digits of one *patch* until the easier ones run out.

All that follows without the clues through the patch is worked out once. Each trial starts from there, so it
is exact, and costs no more on a large grid than on a small one.
"""

from generator.kakuro.costs import count_survey, count_trial
from generator.kakuro.filling import lay_out, other_digit, write_digit
from generator.kakuro.mending import keep_standstill
from generator.kakuro.site import Site
from generator.loop.clock import has_time
from generator.loop.dice import roll
from generator.loop.judging import rungs_used
from solver.machine import bits_in, kernel
from solver.play.engine import find_any_move, look
from solver.state.board import HARD, NONE
from solver.state.position import play, set_candidates

PATCH_REACH = 1
TRIES_PER_CELL = 8
MOST_SUPPOSED = 24  # With more cells open than this, a what-if is slow and seldom enough.
NEEDED = 1 << 20


@kernel
def choose_patch(site: Site) -> None:
    bench, width = site.bench, site.grid.pattern.width
    centre = site.whites[roll(site.shop.dice, len(site.whites))]
    site.patch.clear()
    for strip in range(len(bench.groups)):
        site.muted[strip] = False
    for cell in site.whites:
        if max(abs(cell // width - centre // width), abs(cell % width - centre % width)) <= PATCH_REACH:
            site.patch.append(cell)
            for strip in bench.cells[cell].houses:
                site.muted[strip] = True


@kernel
def sweep_round_patch(site: Site, rung: int) -> bool:
    """Make a rung's moves that cite no clue through the patch. True if there were any."""
    bench, moved = site.bench, False
    for word in range(bench.words):
        for bit in bits_in(bench.every[bench.rungs[rung].sort][word]):
            allowed = look(bench, rung, word * 64 + bit, NONE)
            for strip in bench.best.groups:
                allowed = allowed and not site.muted[strip]
            if allowed:
                play(bench, bench.best)
                moved = True
    return moved


@kernel
def solve_round_patch(site: Site) -> None:
    lay_out(site)
    choose_patch(site)
    moved = True
    while moved:
        moved = False
        for rung in range(site.bench.first_rung, site.shop.order.quick_rungs):
            if rung < site.plain_rungs or not moved:
                moved |= sweep_round_patch(site, rung)
    keep_standstill(site)
    count_trial(site)


@kernel
def reopen(site: Site) -> None:
    bench = site.bench
    for cell in site.stuck:
        bench.cells[cell].answer = 0
        set_candidates(bench, cell, site.candidates[cell])
    bench.open_count, bench.move_count = len(site.stuck), 0
    for rung in bench.rungs:
        rung.uses = 0


@kernel
def rungs_worth_trying(site: Site, on_track: bool) -> int:
    """A what-if is slow, so it is tried only if it is wanted, or may finish what a wanted rung began."""
    order = site.shop.order
    if site.standing.wanted >> order.quick_rungs and order.early:
        return order.all_rungs
    useful = on_track or site.standing.wanted >> order.quick_rungs != 0
    return order.all_rungs if useful and site.bench.open_count <= MOST_SUPPOSED else order.quick_rungs


@kernel
def knottiness(site: Site) -> int:
    """Solve the rest. NONE if that fails or takes an unwanted rung; else more, the nearer to the order."""
    bench, order = site.bench, site.shop.order
    reopen(site)
    before = after = 0  # Moves, either side of the first with a wanted rung.
    while bench.open_count > 0 and find_any_move(
        bench, bench.first_rung, rungs_worth_trying(site, after > 0)
    ):
        rung = bench.rungs[bench.best.step.rung]
        rung.uses += 1
        if rung.tier >= HARD:
            count_survey(site, bench.open_count)
        if after or site.standing.wanted >> bench.best.step.rung & 1:
            after += 1
        else:
            before += 1
        play(bench, bench.best)
    count_survey(site, bench.open_count)
    count_trial(site)
    if bench.open_count > 0 or rungs_used(bench) & order.forbidden:
        return NONE
    return NEEDED + after - 2 * before if after else 0


@kernel
def tangle(site: Site) -> bool:
    """True if a patch has come to need a wanted rung. If not, the grid is only vaguer there."""
    dice = site.shop.dice
    solve_round_patch(site)
    best = knottiness(site)
    for _ in range(TRIES_PER_CELL * len(site.patch)):
        if not has_time(site.shop) or (best > 0 and site.standing.wanted != site.shop.order.early):
            break
        cell = site.patch[roll(dice, len(site.patch))]
        old = site.grid.digits[cell]
        write_digit(site, cell, other_digit(site, cell, roll(dice, 2)))
        trial = knottiness(site)
        if trial >= max(best, 0):
            best = trial
        else:
            write_digit(site, cell, old)
    return best > 0
