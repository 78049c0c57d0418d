"""What work on a Kakuro costs, in the trials that the clock counts."""

from generator.kakuro.site import Site
from generator.loop.clock import add_trial, charge, count_looks
from solver.machine import kernel
from solver.state.board import HARD

LOOKS_PER_TRIAL = 128  # A trial here may solve a window or a whole grid, so a long one counts as several.
LOOKS_PER_SURVEY = 20  # Looking for a region costs about this many plain looks for each open cell.
PER_CELL = 20  # In work, for each open cell of a trial.
CELLS_A_UNIT = 5  # A look costs a unit of work more for so many open cells.


@kernel
def count_trial(site: Site) -> None:
    site.shop.board.looks += site.bench.looks
    site.shop.board.steps += site.bench.steps
    site.bench.looks = site.bench.steps = 0
    looks = site.shop.board.looks - site.shop.looks_counted
    charge(site.shop, len(site.whites) * (PER_CELL + looks // CELLS_A_UNIT))
    add_trial(site.shop)
    count_looks(site.shop, LOOKS_PER_TRIAL)


@kernel
def count_survey(site: Site, open_cells: int) -> None:
    """Call it when the medium rungs have run out with this many cells open."""
    if site.bench.rungs[len(site.bench.rungs) - 1].tier >= HARD:
        site.bench.looks += LOOKS_PER_SURVEY * open_cells
