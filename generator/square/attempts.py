"""The loop: grow a level on a new board, steer it to what was ordered, and take away what is spare.

An attempt goes through its stages a trial at a time, so that it can pause anywhere.
"""

from generator.loop.clock import start_clock
from generator.loop.dice import chance
from generator.loop.judging import TRIES_AT_AIM, UNFINISHED, aim_for
from generator.loop.tickets import begin_attempt, hand_in, may_go_on
from generator.square.boards import start_board
from generator.square.growing import repair, start_repair
from generator.square.site import Site
from generator.square.steering import prune, start_pruning, start_steering, steer
from generator.square.swaps import list_swaps
from generator.square.trials import accept, try_layout
from levels.kinds import FIRST_OWN
from solver.machine import entry, kernel
from solver.state.board import EASY, NONE
from solver.state.building import set_up_turned

# Thinning and tidying are pruning too. Aiming pushes a level that is well inside its budget towards it.
OVER, REPAIRING, THINNING, STEERING, PRUNING, AIMING, TIDYING = range(7)
ATTEMPTS_AT_LEAST = 8  # For one ticket.


@kernel
def first_lean(site: Site) -> int:
    """A kind's tutorial starts out generous, as do a studio's kinds alone, which may say very little.

    So may a level whose budget is below what it takes unsteered.
    """
    only_own = site.kinds[0].code >= FIRST_OWN and site.skims and site.shop.order.min_tier <= EASY
    if site.shop.request.teach_kind != NONE or only_own:
        return -1
    unsteered = site.size * site.size * (21 + site.size) // 21
    return -1 if chance(site.shop.dice, 400 * (unsteered - site.shop.order.max_moves) // unsteered) else 0


@kernel
def start_attempt(site: Site) -> None:
    start_clock(site.shop, site.shop.patience // ATTEMPTS_AT_LEAST)
    start_board(site)
    list_swaps(site)
    set_up_turned(site.shop.board, 0)
    site.lean, site.pruned, site.miss = first_lean(site), False, UNFINISHED
    site.stage = REPAIRING
    start_repair(site)


@kernel
def take_step(site: Site) -> bool:
    """False when the stage is over."""
    if site.stage == REPAIRING:
        return repair(site)
    if site.stage == AIMING:
        return steer(site, TRIES_AT_AIM)
    if site.stage == STEERING:
        return steer(site, site.size if site.only_signs and site.skims else 3 * site.size * site.size)
    return prune(site)


@kernel
def next_stage(site: Site) -> int:
    order = site.shop.order
    if site.stage == REPAIRING:
        site.miss = try_layout(site) if site.fewest_open == 0 else UNFINISHED
        if site.miss >= UNFINISHED:
            return OVER
        accept(site)
        return THINNING if site.lean > 0 else STEERING  # Taking groups away is the surest way to harden it.
    if site.stage == THINNING:
        return STEERING
    if site.stage == STEERING:
        return OVER if site.miss else PRUNING
    if site.stage == PRUNING and aim_for(site.shop, site.moves):
        order.min_moves, site.lean = aim_for(site.shop, site.moves), 1
        site.miss = try_layout(site)
        return AIMING
    if site.stage == AIMING:
        order.min_moves = 0
        site.miss = try_layout(site)
        return OVER if site.miss else TIDYING
    return OVER


@kernel
def move_on(site: Site) -> None:
    site.stage = next_stage(site)
    if site.stage in (STEERING, AIMING):
        start_steering(site)
    elif site.stage != OVER:
        start_pruning(site)
    elif site.miss == 0:
        hand_in(site.shop)


@entry
def make_squares(site: Site) -> None:
    while may_go_on(site.shop):
        if site.stage == OVER or site.shop.reach.attempts == 0:
            if begin_attempt(site.shop):
                start_attempt(site)
        elif not take_step(site):
            move_on(site)
