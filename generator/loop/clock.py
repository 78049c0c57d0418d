"""Time is counted and never measured, so that a search ends at the same point on every machine.

*Trials* decide how long an attempt goes on, so a change in how they are counted changes every level.
*Work* follows real time more closely. It decides only when to pause, and when to give up.
"""

from generator.loop.workshop import Workshop
from solver.machine import kernel

# Prices, in units of work that take about a nanosecond.
MILLISECOND = 1_000_000
PER_TRIAL = 1000
PER_LOOK, PER_STEP = 60, 2


@kernel
def charge(shop: Workshop, work: int) -> None:
    shop.reach.work += work
    shop.allowance -= work


@kernel
def add_trial(shop: Workshop) -> None:
    shop.reach.trials += 1
    charge(shop, PER_TRIAL)


@kernel
def start_clock(shop: Workshop, trials: int) -> None:
    shop.deadline, shop.looks_counted = shop.reach.trials + trials, shop.board.looks
    shop.board.steps = 0


@kernel
def has_time(shop: Workshop) -> bool:
    return shop.reach.trials < shop.deadline


@kernel
def count_looks(shop: Workshop, looks_per_trial: int) -> None:
    """Charge for what the solver has done since the last count."""
    board = shop.board
    looks, shop.looks_counted = board.looks - shop.looks_counted, board.looks
    shop.reach.trials += looks // looks_per_trial
    charge(shop, looks * PER_LOOK + board.steps * PER_STEP)
    board.steps = 0
