"""Brings a level that the solver finishes to what was ordered, and takes away what is spare."""

from generator.loop.clock import has_time
from generator.loop.dice import roll
from generator.loop.judging import UNFINISHED, wants_harder
from generator.request.request import has
from generator.square.groups import oversized_blank
from generator.square.growing import add_at_any, redraw_around
from generator.square.orbits import leads_orbit, rub_out
from generator.square.placing import box_count, is_overlay
from generator.square.repeats import is_untried, remember_only_this
from generator.square.signs import rub_out_spare_signs
from generator.square.site import Site
from generator.square.trials import accept, go_back, pass_over, try_layout
from levels.kinds import EQUALS
from solver.machine import kernel
from solver.state.board import EXPERT, NONE, Clue

# The order in which clues are pruned. Of two that could each do without the other, the later stays.
GIVENS, TILES, OVERLAYS, REQUIRED = range(4)
RESCUES = 3
FIRST_STRIDE = 6


@kernel
def settle(site: Site, miss: int) -> bool:
    """Keep the change that has just been tried if it is no further from the order, or else go back."""
    if miss > site.miss:
        go_back(site)
        return False
    site.miss = miss
    accept(site)
    return True


@kernel
def try_and_rescue(site: Site) -> int:
    """Few layouts have an expert move. One that has, and is stuck later, gets more groups where it is."""
    miss = try_layout(site)
    for _ in range(RESCUES if site.shop.order.min_tier == EXPERT and site.miss > 0 else 0):
        if miss <= UNFINISHED or wants_harder(site.shop) or not add_at_any(site):
            break
        miss = try_layout(site)
    return miss


@kernel
def start_steering(site: Site) -> None:
    site.idle = 0
    remember_only_this(site)


@kernel
def steer(site: Site, patience: int) -> bool:
    """Redraw a group at random. False once the order is met, or so many changes have gained nothing."""
    if site.miss == 0 or site.idle >= patience or not has_time(site.shop):
        return False
    drawn = redraw_around(site, roll(site.shop.dice, site.size * site.size))
    miss = try_and_rescue(site) if drawn and is_untried(site) else pass_over(site)
    site.idle = 0 if miss < site.miss else site.idle + 1
    if settle(site, miss):
        site.pruned = False
    return True


@kernel
def rank_of(site: Site, clue: Clue) -> int:
    if clue.kind == EQUALS:
        return GIVENS
    if has(site.shop.order.kinds, clue.kind):
        return REQUIRED
    return OVERLAYS if is_overlay(site, clue) else TILES


@kernel
def start_pruning(site: Site) -> None:
    site.spare, site.rank, site.stride = len(site.shop.board.layout.clues), GIVENS, FIRST_STRIDE


@kernel
def prune_several(site: Site) -> None:
    """Many small overlays are drawn for each that is needed, so the first of them go by the handful."""
    clues, lowest = site.shop.board.layout.clues, max(site.spare + 1 - site.stride, box_count(site))
    for index in range(site.spare, lowest - 1, -1):
        rub_out(site, index if rank_of(site, clues[index]) == site.rank else NONE)
    if settle(site, try_layout(site) if oversized_blank(site) == NONE else UNFINISHED):
        site.spare = lowest
    else:
        site.spare, site.stride = site.spare + 1, site.stride // 2


@kernel
def prune(site: Site) -> bool:
    """Take away the next group if the level is no worse without. False after the last."""
    clues = site.shop.board.layout.clues
    site.pruned |= site.rank > REQUIRED or (site.most_blank == 0 and not site.has_overlays)
    if site.pruned:
        return False
    site.spare = min(site.spare, len(clues)) - 1
    if site.spare < box_count(site):
        site.spare, site.rank = len(clues), site.rank + 1
    elif site.rank == OVERLAYS and site.sieve_decides:
        rub_out_spare_signs(site)
        site.spare = 0
        settle(site, try_layout(site))
    elif site.rank == OVERLAYS and site.stride > 1 and site.turns == 1 and not site.has_tiles:
        prune_several(site)
    elif rank_of(site, clues[site.spare]) == site.rank and leads_orbit(site, site.spare):
        rub_out(site, site.spare)
        settle(site, try_and_rescue(site) if oversized_blank(site) == NONE else UNFINISHED)
    return True
