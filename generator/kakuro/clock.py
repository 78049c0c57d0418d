"""Time is counted in work done, so that a level comes out the same on any machine."""

from generator.kakuro.site import Site
from solver.machine import kernel

LOOKS_PER_TRIAL = 128  # A trial here may solve a window or a whole grid, so a long one counts as several.
TRIALS_AT_ONCE = 40_000


@kernel
def start_clock(site: Site) -> None:
    site.deadline = site.shop.reach.trials + TRIALS_AT_ONCE
    site.looks_counted = site.shop.board.looks


@kernel
def count_trial(site: Site) -> None:
    board = site.shop.board
    board.looks += site.bench.looks  # Looks on the bench bring Python's turn nearer too.
    site.shop.reach.trials += 1 + (board.looks - site.looks_counted) // LOOKS_PER_TRIAL
    site.bench.looks, site.looks_counted = 0, board.looks


@kernel
def has_time(site: Site) -> bool:
    return site.shop.reach.trials < site.deadline
