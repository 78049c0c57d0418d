"""Tries a layout, and keeps it or goes back to the last one kept."""

from generator.loop.clock import add_trial, charge, count_looks
from generator.loop.judging import UNFINISHED, judge, lean_of
from generator.square.lessons import miss_of_kinds
from generator.square.placing import index_clues
from generator.square.site import Site
from generator.square.skimming import scout, skim
from generator.square.swaps import is_ambiguous
from solver.machine import kernel
from solver.state.board import EXPERT, HARD, NONE

LOOKS_PER_TRIAL_CELL = 20
WAYS_PER_TRIAL = 3000
PER_WAY, PER_CELL = 10, 100  # In work.


@kernel
def count_heavy_work(site: Site) -> None:
    """An ordinary trial counts as one. Those with what-ifs or with very large groups take far longer."""
    board, ways = site.shop.board, 0
    for group in board.groups:
        ways += group.way_count
    site.shop.reach.trials += ways // WAYS_PER_TRIAL
    charge(site.shop, ways * PER_WAY + PER_CELL * len(board.cells))
    count_looks(site.shop, LOOKS_PER_TRIAL_CELL * len(board.cells))


@kernel
def pass_over(site: Site) -> int:
    """A trial whose layout is not worth solving."""
    add_trial(site.shop)
    return UNFINISHED


@kernel
def shortcut(site: Site) -> int:
    """The layout's miss if that can be had without counting its moves, or else NONE."""
    tier = site.shop.order.min_tier
    if not site.skims or (tier == HARD and site.miss > 0):  # The count of medium moves leads to a hard one.
        return NONE
    return (scout(site) if tier == EXPERT else 0) or skim(site)


@kernel
def try_layout(site: Site) -> int:
    if is_ambiguous(site, NONE):
        return pass_over(site)
    miss = shortcut(site)
    if miss == NONE:
        miss = judge(site.shop)
    else:
        add_trial(site.shop)
    if miss < UNFINISHED and site.shop.order.kinds:
        miss += miss_of_kinds(site)
    count_heavy_work(site)
    return miss


@kernel
def keep(site: Site) -> None:
    site.kept.copy_from(site.shop.board.layout.clues)


@kernel
def accept(site: Site) -> None:
    """Keep the layout that has just been tried."""
    site.moves, site.lean = site.shop.board.move_count, lean_of(site.shop)
    keep(site)


@kernel
def go_back(site: Site) -> None:
    site.shop.board.layout.clues.copy_from(site.kept)
    index_clues(site)
