"""The loop: draw a pattern, fill it, mend it until the solver finishes, and steer to what was ordered."""

from generator.kakuro.blocks import draw_pattern
from generator.kakuro.costs import count_trial
from generator.kakuro.filling import fill_gaps, lay_out, sharpen
from generator.kakuro.mending import mend
from generator.kakuro.planning import plan, replan, size_error
from generator.kakuro.site import Site
from generator.kakuro.steering import assess, steer
from generator.loop.clock import has_time, start_clock
from generator.loop.judging import TRIES_AT_AIM, aim_for
from generator.loop.tickets import begin_attempt, hand_in
from solver.machine import entry, kernel

TRIALS_AT_ONCE = 30_000
IDLE_CHANGES = 40
WITHIN_REACH = 15  # A draft that is too large by more than this percentage is not worth steering.


@kernel
def draft(site: Site) -> bool:
    """A new grid that the solver finishes."""
    count_trial(site)
    site.idle = 0
    if not draw_pattern(site):
        return False
    for cell in range(len(site.grid.digits)):
        site.grid.digits[cell] = 0
    lay_out(site)
    if not fill_gaps(site):
        return False
    sharpen(site, 3)
    return mend(site, site.filter_rungs if site.gentle else site.plain_rungs) and assess(site, site.standing)


@kernel
def use_budget(site: Site) -> None:
    """Push a level that is well inside its budget towards it, but not for long."""
    order, aim = site.shop.order, aim_for(site.shop, site.standing.moves)
    if aim > 0:
        order.min_moves = aim
        assess(site, site.standing)
        steer(site, TRIES_AT_AIM)
        order.min_moves = site.idle = 0
        assess(site, site.standing)


@kernel
def attempt(site: Site) -> bool:
    shop = site.shop
    site.bench.looks = site.bench.steps = 0
    start_clock(shop, TRIALS_AT_ONCE)
    shop.board.rungs.resize(shop.order.all_rungs)  # Without what-if, an expert Kakuro is too rare.
    if shop.reach.attempts == 1:
        site.resuming = False
        plan(site)
    if not site.resuming:
        if not draft(site) or (size_error(site) < -WITHIN_REACH and replan(site)):
            return False
        use_budget(site)
    steer(site, min(len(site.whites), IDLE_CHANGES))
    site.resuming = not has_time(site.shop)
    if not site.resuming:
        replan(site)
    return site.standing.miss == 0


@entry
def make_kakuros(site: Site) -> None:
    while begin_attempt(site.shop):
        if attempt(site):
            hand_in(site.shop)
