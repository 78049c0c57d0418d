"""The loop: fill the outlines, mend the digits until the solver finishes, and steer them to the order.

An attempt goes through its stages a step at a time, so that it can pause anywhere.
"""

from generator.loop.clock import start_clock
from generator.loop.judging import TRIES_AT_AIM, UNFINISHED, aim_for
from generator.loop.ordering import open_shop
from generator.loop.tickets import MOST_WORK, begin_attempt, hand_in, may_go_on
from generator.loop.workshop import UNLIMITED
from generator.shaped.filling import fill_afresh
from generator.shaped.site import Site
from generator.shaped.steering import assess, doubt_left, keep_standstill, lay_out_kept, mend, steer
from solver.machine import entry, kernel
from solver.state.board import HARD

# Aiming pushes a level that is well inside its budget towards it.
OVER, MENDING, STEERING, AIMING = range(4)
PATIENCE = 200_000  # How many trials take a few seconds.
IDLE_STEPS_PER_CELL, MOST_IDLE_STEPS = 5, 400
# Outlines that have never been finished get this share of a ticket's patience, once a few attempts are over.
HOPELESS_SHARE, FEW_ATTEMPTS = 2, 3
ANY_MISS = 2 * UNFINISHED


@kernel
def take_up_ladder(site: Site) -> None:
    board = site.shop.board
    open_shop(site.shop, PATIENCE)
    site.fast_rungs = site.shop.order.quick_rungs
    while board.layout.border and board.rungs[site.fast_rungs - 1].tier >= HARD:
        site.fast_rungs -= 1


@kernel
def looks_hopeless(site: Site) -> bool:
    """A layout's first level shows whether it can work, so even in a late slot it gets little patience."""
    reach, ticket = site.shop.reach, site.shop.ticket
    if ticket.slot >= site.turns or ticket.variant > 0:
        return False
    ticket.patience, ticket.most_work = site.shop.patience, MOST_WORK
    spent = HOPELESS_SHARE * reach.trials > ticket.patience or HOPELESS_SHARE * reach.work > ticket.most_work
    return reach.attempts >= FEW_ATTEMPTS and reach.finished == 0 and spent


@kernel
def start_attempt(site: Site) -> None:
    shop = site.shop
    start_clock(shop, UNLIMITED)
    if shop.reach.attempts == 1:
        site.closest_doubt = UNLIMITED
    if shop.board.layout.border or shop.reach.attempts % 2 == 0:
        shop.board.rungs.resize(shop.order.all_rungs)  # Some outlines need a what-if to be expert at all.
    site.stage, site.steps, site.lean, site.least_doubt = OVER, 0, -1, UNLIMITED
    if fill_afresh(site):
        site.stage = MENDING
        keep_standstill(site, doubt_left(site))


@kernel
def start_stage(site: Site, stage: int) -> None:
    lay_out_kept(site)
    assess(site, ANY_MISS)
    site.stage, site.idle = stage, 0


@kernel
def finish_stage(site: Site) -> None:
    order = site.shop.order
    if site.stage == MENDING and site.doubt == 0:
        start_stage(site, STEERING)
    elif site.stage == MENDING:
        site.stage = OVER
    elif site.stage == STEERING and site.miss == 0 and aim_for(site.shop, site.moves):
        order.min_moves = aim_for(site.shop, site.moves)
        start_stage(site, AIMING)
    else:
        order.min_moves = site.shop.ticket.min_moves
        start_stage(site, OVER)
        if site.miss == 0:
            hand_in(site.shop)


@kernel
def take_step(site: Site) -> None:
    patience = min(IDLE_STEPS_PER_CELL * len(site.whites), MOST_IDLE_STEPS)
    left = site.doubt if site.stage == MENDING else site.miss
    site.steps += 1
    site.idle += 1
    if left == 0 or site.idle > (TRIES_AT_AIM if site.stage == AIMING else patience):
        finish_stage(site)
    elif site.stage == MENDING:
        mend(site)
    else:
        steer(site)


@entry
def make_shaped(site: Site) -> None:
    while may_go_on(site.shop):
        if site.stage != OVER and site.shop.reach.attempts > 0:
            take_step(site)
        elif looks_hopeless(site):
            site.shop.given_up = True
        elif begin_attempt(site.shop):
            start_attempt(site)
