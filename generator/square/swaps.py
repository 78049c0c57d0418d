"""Spots many layouts that have a second solution, far sooner than the solver would get stuck on them.

A *swap* is a few pairs of cells whose digits can change places and leave a Latin square, as in
1 2 / 2 1. If no clue minds, the level is ambiguous.
"""

from generator.square.boxes import box_of
from generator.square.placing import spell
from generator.square.site import LONGEST_SWAP, Site, Swap
from solver.machine import kernel, lowest_bit
from solver.state.board import NONE
from solver.state.clues import is_made

ROWS, COLUMNS = range(2)


@kernel
def cell_on(site: Site, direction: int, line: int, along: int) -> int:
    return line * site.size + along if direction == ROWS else along * site.size + line


@kernel
def keeps_boxes(site: Site, swap: Swap) -> bool:
    """Whether each box gets back every digit that leaves it."""
    for cell in swap.cells:
        change = 0
        for index in range(len(swap.cells)):
            if box_of(site, swap.cells[index]) == box_of(site, cell):
                change ^= 1 << site.solution[swap.cells[index]] ^ 1 << site.solution[swap.cells[index ^ 1]]
        if change:
            return False
    return True


@kernel
def trace_swap(site: Site, direction: int, line: int, other: int, start: int) -> None:
    """Each digit that comes into a line pushes its twin out. Keep the swap if that soon comes full circle."""
    places = site.columns_of if direction == ROWS else site.rows_of
    swap, along = site.swaps.grow(), start
    swap.cells.clear()
    while len(swap.cells) < 2 * LONGEST_SWAP and along >= start:  # Each is traced from its first place only.
        incoming = cell_on(site, direction, other, along)
        swap.cells.append(cell_on(site, direction, line, along))
        swap.cells.append(incoming)
        along = lowest_bit(places[line * 9 + site.solution[incoming] - 1])
        if along == start:
            if site.box_height == 0 or keeps_boxes(site, swap):
                return
            break
    site.swaps.pop()


@kernel
def list_swaps(site: Site) -> None:
    site.swaps.clear()
    for direction in range(2):
        for line in range(site.size):
            for other in range(line):
                for start in range(site.size - 1):
                    trace_swap(site, direction, line, other, start)


@kernel
def exchange(site: Site, swap: Swap) -> None:
    for index in range(0, len(swap.cells), 2):
        one, other = swap.cells[index], swap.cells[index + 1]
        site.solution[one], site.solution[other] = site.solution[other], site.solution[one]


@kernel
def minds(site: Site, index: int, ignored: int) -> bool:
    layout = site.shop.board.layout
    clue = layout.clues[index]
    return clue.kind != ignored and not is_made(layout, clue, spell(site, clue.cells))


@kernel
def clues_hold(site: Site, swap: Swap, ignored: int) -> bool:
    for cell in swap.cells:
        if site.owners[cell] != NONE and minds(site, site.owners[cell], ignored):
            return False
    for cell in swap.cells:
        for index in site.overlays[cell]:
            if minds(site, index, ignored):
                return False
    return True


@kernel
def is_ambiguous(site: Site, ignored: int) -> bool:
    """True if there is a swap that no clue minds, unless it is of the kind ignored. False proves nothing."""
    for swap in site.swaps:
        exchange(site, swap)
        unminded = clues_hold(site, swap, ignored)
        exchange(site, swap)
        if unminded:
            return True
    return False
