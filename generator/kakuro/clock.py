"""Time is counted in work done, so that a level comes out the same on any machine."""

from generator.kakuro.site import Site
from solver.board import HARD
from solver.machine import kernel

LOOKS_PER_TRIAL = 128  # A trial here may solve a window or a whole grid, so a long one counts as several.
LOOKS_PER_SURVEY = 20  # Looking for a region costs about this many plain looks for each open cell.
TRIALS_AT_ONCE = 30_000


@kernel
def start_clock(site: Site) -> None:
    site.deadline = site.shop.reach.trials + TRIALS_AT_ONCE
    site.bench.looks, site.looks_counted = 0, site.shop.board.looks


@kernel
def count_trial(site: Site) -> None:
    board = site.shop.board
    board.looks += site.bench.looks  # Looks on the bench bring Python's turn nearer too.
    site.shop.reach.trials += 1 + (board.looks - site.looks_counted) // LOOKS_PER_TRIAL
    site.bench.looks, site.looks_counted = 0, board.looks


@kernel
def count_survey(site: Site, open_cells: int) -> None:
    """Call it when the medium rungs have run out with this many cells open."""
    if site.bench.rungs[len(site.bench.rungs) - 1].tier >= HARD:
        site.bench.looks += LOOKS_PER_SURVEY * open_cells


@kernel
def has_time(site: Site) -> bool:
    return site.shop.reach.trials < site.deadline
