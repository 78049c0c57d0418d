"""Counts an attempt's work in trials, so that it ends soon, and at the same point on every machine."""

from generator.square.site import Site
from solver.machine import kernel

# An ordinary trial counts as one. Those with what-ifs or with very large groups take far longer.
LOOKS_PER_TRIAL_CELL = 20
WAYS_PER_TRIAL = 3000


@kernel
def start_clock(site: Site) -> None:
    site.deadline = site.shop.reach.trials + site.trials_at_once
    site.looks_counted = site.shop.board.looks


@kernel
def count_heavy_work(site: Site) -> None:
    board, ways = site.shop.board, 0
    for group in board.groups:
        ways += group.way_count
    looks, site.looks_counted = board.looks - site.looks_counted, board.looks
    site.shop.reach.trials += looks // (LOOKS_PER_TRIAL_CELL * len(board.cells)) + ways // WAYS_PER_TRIAL


@kernel
def has_time(site: Site) -> bool:
    return site.shop.reach.trials < site.deadline
