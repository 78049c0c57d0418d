"""Puts clues in the layout and takes them out, and knows which lie on each cell."""

from generator.loop.dice import roll
from generator.square.site import MOST_LOAD, Site
from levels.kinds import EQUALS
from solver.machine import kernel
from solver.state.board import NONE, Cells, Clue
from solver.state.clues import traits_of
from solver.state.traits import JOINED, ORDERED, OVERLAPS, OWN

# A studio's longer groups can have so many ways that a level has room for only a few.
LONG_GROUP, MOST_LONG_GROUPS = 6, 5


@kernel
def traits_in(site: Site, clue: Clue) -> int:
    return traits_of(site.shop.board.layout, clue.kind)


@kernel
def is_overlay(site: Site, clue: Clue) -> bool:
    return site.has_overlays and traits_in(site, clue) & OVERLAPS != 0


@kernel
def box_count(site: Site) -> int:
    """The boxes are the first clues."""
    return site.size if site.box_height else 0


@kernel
def spell(site: Site, cells: Cells) -> int:
    """The solution's digits in these cells."""
    spelled = 0
    for cell in cells:
        spelled = spelled << 4 | site.solution[cell]
    return spelled


@kernel
def note_clue(site: Site, clue: Clue, index: int) -> None:
    site.equals_count += clue.kind == EQUALS
    if is_overlay(site, clue):
        for cell in clue.cells:
            site.overlays[cell].append(index)
    else:
        for cell in clue.cells:
            site.owners[cell] = index


@kernel
def index_clues(site: Site) -> None:
    clues = site.shop.board.layout.clues
    for cell in range(site.size * site.size):
        site.owners[cell] = NONE
    for cell in range(site.size * site.size if site.has_overlays else 0):
        site.overlays[cell].clear()
    site.equals_count = 0
    for index in range(box_count(site), len(clues)):
        note_clue(site, clues[index], index)


@kernel
def add_clue(site: Site, clue: Clue) -> None:
    clues = site.shop.board.layout.clues
    note_clue(site, clue, len(clues))
    clues.append(clue)


@kernel
def take_back(site: Site, count: int) -> None:
    """Take away the newest clues, and leave so many."""
    clues = site.shop.board.layout.clues
    while len(clues) > count:
        clue = clues.pop()
        site.equals_count -= clue.kind == EQUALS
        for cell in clue.cells:
            if is_overlay(site, clue):
                site.overlays[cell].pop()
            else:
                site.owners[cell] = NONE


@kernel
def remove_clue(site: Site, index: int) -> None:
    """The last one takes its index."""
    clues = site.shop.board.layout.clues
    clues[index] = clues[len(clues) - 1]
    clues.pop()
    index_clues(site)


@kernel
def load_of(site: Site, overlay: Clue) -> int:
    traits = traits_in(site, overlay)
    return 1 if len(overlay.cells) == 2 and traits & JOINED and traits & (ORDERED | OWN) else 2


@kernel
def shared_cells(clue: Clue, other: Clue) -> int:
    shared = 0
    for cell in clue.cells:
        shared += cell in other.cells
    return shared


@kernel
def stays_legible(site: Site, overlay: Clue) -> bool:
    """Two overlays share at most a cell, and none if they would be drawn as one."""
    clues = site.shop.board.layout.clues
    merges = traits_in(site, overlay) & (ORDERED | OWN) == 0 or len(overlay.cells) == 1
    for cell in overlay.cells:
        load = load_of(site, overlay)
        for index in site.overlays[cell]:
            load += load_of(site, clues[index])
            if shared_cells(overlay, clues[index]) > (
                0 if merges and clues[index].kind == overlay.kind else 1
            ):
                return False
        if load > MOST_LOAD:
            return False
    return True


@kernel
def is_long(site: Site, clue: Clue) -> bool:
    return len(clue.cells) >= LONG_GROUP and traits_in(site, clue) & OWN != 0


@kernel
def has_room(site: Site, clue: Clue) -> bool:
    if is_long(site, clue):
        count = 0
        for other in site.shop.board.layout.clues:
            count += is_long(site, other)
        if count >= MOST_LONG_GROUPS:
            return False
    if is_overlay(site, clue):
        return stays_legible(site, clue)
    for cell in clue.cells:
        if site.owners[cell] != NONE:
            return False
    return clue.kind != EQUALS or site.equals_count < site.most_equals


@kernel
def is_blank(site: Site, cell: int) -> bool:
    """Where there are tiles, an overlay alone does not fill a cell."""
    return site.owners[cell] == NONE and (site.has_tiles or len(site.overlays[cell]) == 0)


@kernel
def any_clue_at(site: Site, cell: int) -> int:
    """One of the clues on a cell, or NONE."""
    overlays = site.overlays[cell]
    if not site.has_overlays or len(overlays) == 0:
        return site.owners[cell]
    choice = roll(site.shop.dice, len(overlays) + (site.owners[cell] != NONE))
    return overlays[choice] if choice < len(overlays) else site.owners[cell]


@kernel
def any_neighbour(site: Site, cell: int) -> int:
    return site.neighbours[cell][roll(site.shop.dice, len(site.neighbours[cell]))]
