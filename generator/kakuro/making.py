"""The loop: draw a pattern, fill it, mend it until the solver finishes, and steer to what was ordered."""

from generator.dice import roll
from generator.kakuro.blocks import draw_pattern
from generator.kakuro.clock import count_trial, has_time, start_clock
from generator.kakuro.filling import fill_gaps, lay_out, sharpen
from generator.kakuro.mending import mend
from generator.kakuro.site import Site
from generator.kakuro.steering import assess, steer
from generator.tickets import begin_attempt, hand_in
from generator.workshop import UNLIMITED
from solver.machine import kernel

# Percentages of the cells that are open.
USUAL_WHITE, LEAST_WHITE, MOST_WHITE = 72, 30, 88
# For a hundred open cells, the scores that digits alone can soon be steered to.
FEWEST_MOVES, MOST_MOVES = 110, 150
AIM_PERCENT = 72
TRIES_AT_AIM = 12
IDLE_CHANGES = 40


@kernel
def want_white(site: Site, count: int) -> None:
    cell_count = len(site.grid.digits)
    site.white_wanted = max(cell_count * LEAST_WHITE // 100, min(count, cell_count * MOST_WHITE // 100))


@kernel
def plan_white(site: Site) -> None:
    """As many open cells as a newspaper has, unless the score needs more or fewer."""
    order = site.shop.order
    usual = (len(site.grid.digits) * (USUAL_WHITE - 2 + roll(site.shop.dice, 5)) + 50) // 100
    want_white(
        site, max(100 * order.min_moves // MOST_MOVES, min(usual, 100 * order.max_moves // FEWEST_MOVES))
    )


@kernel
def percent_short(score: int, least: int, most: int) -> int:
    return 100 * (max(least, min(score, most)) - score) // max(score, 1)


@kernel
def replan_white(site: Site) -> None:
    """Digits alone could not bring the score in, so the next grid has more or fewer open cells."""
    order, standing = site.shop.order, site.standing
    percent = percent_short(standing.moves, order.min_moves, order.max_moves)
    percent += percent_short(standing.effort, order.min_effort, order.max_effort) // 2
    change = site.white_wanted * max(-30, min(percent, 10)) // 100
    want_white(site, site.white_wanted + change + (percent > 0))


@kernel
def draft(site: Site) -> bool:
    """A new grid that the plain rungs finish."""
    count_trial(site)
    if not draw_pattern(site):
        return False
    for cell in range(len(site.grid.digits)):
        site.grid.digits[cell] = 0
    lay_out(site)
    if not fill_gaps(site):
        return False
    sharpen(site, 3)
    return mend(site, site.plain_rungs) and assess(site, site.standing)


@kernel
def use_budget(site: Site) -> None:
    """Push a level that is well inside its budget towards it, but not for long."""
    order = site.shop.order
    aim = order.max_moves * AIM_PERCENT // 100
    if order.min_moves == 0 and order.max_moves < UNLIMITED and site.standing.moves < aim:
        order.min_moves = aim
        assess(site, site.standing)
        steer(site, TRIES_AT_AIM)
        order.min_moves = 0
        assess(site, site.standing)


@kernel
def attempt(site: Site) -> bool:
    shop = site.shop
    start_clock(site)
    shop.board.rungs.resize(shop.order.all_rungs)  # Without what-if, an expert Kakuro is too rare.
    site.bench.supposing.most_steps = shop.board.supposing.most_steps
    site.bench.supposing.most_uses = shop.board.supposing.most_uses
    if shop.reach.attempts == 1:
        site.resuming = False
        plan_white(site)
    if not site.resuming:
        if not draft(site):
            return False
        use_budget(site)
    steer(site, IDLE_CHANGES)
    site.resuming = not has_time(site)
    if not site.resuming:
        replan_white(site)
    return site.standing.miss == 0


@kernel
def make_kakuros(site: Site) -> None:
    while begin_attempt(site.shop):
        if attempt(site):
            hand_in(site.shop)
