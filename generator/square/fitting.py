"""Draws a group of a chosen kind a cell at a time, taking those whose digits keep its rule.

Few shapes drawn blindly would be a thermometer or a run, and fewer still in all their images.
"""

from generator.loop.clock import charge
from generator.loop.dice import roll
from generator.square.orbits import PER_PLACING, close_up, place, reverse
from generator.square.placing import take_back
from generator.square.site import KindRule, Site
from solver.machine import kernel
from solver.state.board import NONE, Clue
from solver.state.traits import JOINED, ORDERED, OVERLAPS


@kernel
def any_size(site: Site, fewest: int, most: int) -> int:
    """Small groups come up more, as in published puzzles."""
    sizes = most - fewest + 1
    return fewest + min(roll(site.shop.dice, sizes), roll(site.shop.dice, sizes + 1))


@kernel
def offer_cell(site: Site, rule: KindRule, cell: int) -> None:
    if (rule.traits & OVERLAPS or site.owners[cell] == NONE) and cell not in site.draft.cells:
        site.edge.append(cell)


@kernel
def list_next_cells(site: Site, rule: KindRule) -> None:
    cells = site.draft.cells
    site.edge.clear()
    if rule.traits & JOINED == 0:
        for cell in range(site.size * site.size):
            offer_cell(site, rule, cell)
        return
    for index in range(len(cells)):
        if rule.traits & ORDERED == 0 or index in (0, len(cells) - 1):
            for neighbour in site.neighbours[cells[index]]:
                offer_cell(site, rule, neighbour)


@kernel
def lengthen(site: Site, rule: KindRule, cell: int) -> bool:
    """Write the draft and one more cell into `longer`. False if that is too many."""
    longer = site.longer
    site.longer = site.draft
    if rule.traits & ORDERED and cell not in site.neighbours[longer.cells[len(longer.cells) - 1]]:
        reverse(longer)
    longer.cells.append(cell)
    return rule.traits & ORDERED != 0 or close_up(site, longer, rule.most_cells)


@kernel
def would_go(site: Site, clue: Clue) -> bool:
    count = len(site.shop.board.layout.clues)
    goes = place(site, clue)
    take_back(site, count)
    return goes


@kernel
def add_cell(site: Site, rule: KindRule) -> bool:
    """Add a cell to the draft that keeps the rule. If none does, leave one that might yet in `fallback`."""
    edge = site.edge
    list_next_cells(site, rule)
    charge(site.shop, PER_PLACING * (2 + len(edge)))
    site.fallback.cells.clear()
    while len(edge) > 0:
        index = roll(site.shop.dice, len(edge))
        cell = edge[index]
        edge[index] = edge[len(edge) - 1]
        edge.pop()
        if lengthen(site, rule, cell):
            if would_go(site, site.longer):
                site.draft = site.longer
                return True
            site.fallback = site.longer
    return False


@kernel
def draw_to_fit(site: Site, rule: KindRule, start: int) -> bool:
    """Leave in `draft` a group on this cell that could be placed, if one turns up."""
    draft, wanted = site.draft, any_size(site, rule.fewest_cells, rule.most_cells)
    draft.kind = rule.code
    draft.cells.clear()
    draft.cells.append(start)
    goes = wanted == 1 and would_go(site, draft)
    while len(draft.cells) < wanted:
        if add_cell(site, rule):
            goes = True
        elif (goes and len(draft.cells) >= rule.fewest_cells) or len(site.fallback.cells) == 0:
            break
        else:
            site.draft, goes = site.fallback, False
    return goes and len(draft.cells) >= rule.fewest_cells


@kernel
def any_rule(site: Site, tiles: bool, overlays: bool) -> int:
    """The index of one of the kinds of these sorts, or NONE."""
    chosen, total = NONE, 0
    for index in range(len(site.kinds)):
        rule = site.kinds[index]
        if overlays if rule.traits & OVERLAPS else tiles:
            total += rule.odds
            chosen = index if roll(site.shop.dice, total) < rule.odds else chosen
    return chosen
