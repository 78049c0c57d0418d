"""Spots many layouts that have a second solution, far sooner than the solver would get stuck on them.

A *swap* is a few pairs of cells whose digits can change places and leave a Latin square, as in
1 2 / 2 1. If no clue minds, the level is ambiguous.
"""

from generator.square.site import LONGEST_SWAP, Site, Swap
from levels.kinds import combine
from solver.machine import kernel, lowest_bit
from solver.state.board import NONE, Cells

ROWS, COLUMNS = range(2)


@kernel
def cell_on(site: Site, direction: int, line: int, along: int) -> int:
    return line * site.size + along if direction == ROWS else along * site.size + line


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
            return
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
def value_of(site: Site, kind: int, cells: Cells) -> int:
    """What the solution's digits make in these cells, or NEVER."""
    value = site.solution[cells[0]]
    for index in range(1, len(cells)):
        value = combine(kind, value, site.solution[cells[index]])
    return value


@kernel
def exchange(site: Site, swap: Swap) -> None:
    for index in range(0, len(swap.cells), 2):
        one, other = swap.cells[index], swap.cells[index + 1]
        site.solution[one], site.solution[other] = site.solution[other], site.solution[one]


@kernel
def clues_hold(site: Site, swap: Swap) -> bool:
    for cell in swap.cells:
        if site.owners[cell] != NONE:
            clue = site.shop.board.layout.clues[site.owners[cell]]
            if value_of(site, clue.kind, clue.cells) != clue.value:
                return False
    return True


@kernel
def is_ambiguous(site: Site) -> bool:
    """True if there is a swap that no clue minds. False proves nothing."""
    for swap in site.swaps:
        exchange(site, swap)
        unminded = clues_hold(site, swap)
        exchange(site, swap)
        if unminded:
            return True
    return False
