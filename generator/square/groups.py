"""Draws groups on the solution, and rubs them out."""

from generator.loop.dice import chance, roll
from generator.square.site import Site
from generator.square.swaps import value_of
from levels.kinds import EQUALS, NEVER
from solver.machine import bit_length, kernel
from solver.state.board import NONE, Clue
from solver.state.catalog import find_ways
from solver.state.orientation import insert_sorted

DRAFTS = 3  # How many groups are drawn to choose one from, when the level should be easier or harder.
EQUALS_PERCENT = 10
# Listing the ways of a larger group just to weigh it would cost too much. Extreme digits have few.
LARGEST_PROBED = 5


@kernel
def index_clues(site: Site) -> None:
    clues = site.shop.board.layout.clues
    for cell in range(site.size * site.size):
        site.owners[cell] = NONE
    site.equals_count = 0
    for index in range(len(clues)):
        site.equals_count += clues[index].kind == EQUALS
        for cell in clues[index].cells:
            site.owners[cell] = index


@kernel
def rub_out(site: Site, index: int) -> None:
    """Take away a clue. The last one takes its index."""
    clues = site.shop.board.layout.clues
    if index != NONE:
        clues[index] = clues[len(clues) - 1]
        clues.pop()
        index_clues(site)


@kernel
def add_clue(site: Site, clue: Clue) -> None:
    clues = site.shop.board.layout.clues
    for cell in clue.cells:
        site.owners[cell] = len(clues)
    site.equals_count += clue.kind == EQUALS
    clues.append(clue)


@kernel
def any_neighbour(site: Site, cell: int) -> int:
    return site.neighbours[cell][roll(site.shop.dice, len(site.neighbours[cell]))]


@kernel
def draw_shape(site: Site, clue: Clue, start: int) -> None:
    """A connected shape of blank cells around this one. Small ones come up more, as in published puzzles."""
    dice, edge = site.shop.dice, site.edge
    sizes = site.most_cells - site.fewest_cells + 1
    wanted = site.fewest_cells + min(roll(dice, sizes), roll(dice, sizes + 1))
    clue.cells.clear()
    edge.clear()
    edge.append(start)
    while len(clue.cells) < wanted and len(edge) > 0:
        index = roll(dice, len(edge))
        cell = edge[index]
        edge[index] = edge[len(edge) - 1]
        edge.pop()
        if cell not in clue.cells:
            insert_sorted(clue.cells, cell)
            for neighbour in site.neighbours[cell]:
                if site.owners[neighbour] == NONE:
                    edge.append(neighbour)


@kernel
def choose_kind(site: Site, clue: Clue) -> bool:
    """Give a shape one of the kinds that its cells and digits allow, if there is any."""
    options = 0
    for rule in site.kinds:
        if rule.fewest_cells <= len(clue.cells) <= rule.most_cells:
            value = value_of(site, rule.code, clue.cells)
            options += value != NEVER
            if value != NEVER and roll(site.shop.dice, options) == 0:
                clue.kind, clue.value = rule.code, value
    return options > 0


@kernel
def looseness(site: Site, clue: Clue) -> int:
    """How little a clue gives away: the logarithm of its number of ways, for each cell."""
    if len(clue.cells) > LARGEST_PROBED:
        from_middle = -len(clue.cells) * (site.size + 1)
        for cell in clue.cells:
            from_middle += 2 * site.solution[cell]
        return 700 - 10 * abs(from_middle)
    probe = site.probe
    probe.kind, probe.value = clue.kind, clue.value
    probe.cells.copy_from(clue.cells)
    find_ways(site.shop.board, probe)
    squared = probe.way_count * probe.way_count
    return 60 * bit_length(squared * squared) // len(clue.cells)


@kernel
def add_equals(site: Site, cell: int) -> bool:
    if site.equals_count >= site.most_equals:
        return False
    site.draft.kind, site.draft.value = EQUALS, site.solution[cell]
    site.draft.cells.clear()
    site.draft.cells.append(cell)
    add_clue(site, site.draft)
    return True


@kernel
def add_arithmetic(site: Site, cell: int) -> bool:
    best, least = site.chosen, NONE
    for _ in range(DRAFTS if site.lean else 1):
        draw_shape(site, site.draft, cell)
        if choose_kind(site, site.draft):
            cost = 1000 - site.lean * looseness(site, site.draft) if site.lean else 0
            if least == NONE or cost < least:
                site.chosen, least = site.draft, cost
    if least != NONE:
        add_clue(site, best)
    return least != NONE


@kernel
def add_clue_at(site: Site, cell: int) -> bool:
    """Put a blank cell in a new group of blank cells, if there is room for one."""
    if site.lean <= 0 and chance(site.shop.dice, EQUALS_PERCENT * (1 - site.lean)) and add_equals(site, cell):
        return True
    return add_arithmetic(site, cell)


@kernel
def join_neighbour(site: Site, cell: int) -> bool:
    index = site.owners[any_neighbour(site, cell)]
    if index == NONE:
        return False
    site.draft = site.shop.board.layout.clues[index]
    insert_sorted(site.draft.cells, cell)
    if not choose_kind(site, site.draft):
        return False
    rub_out(site, index)
    add_clue(site, site.draft)
    return True


@kernel
def force_clue_at(site: Site, cell: int) -> None:
    """Give a blank cell a clue. If it is hemmed in, a neighbouring group takes it in or makes way."""
    if not (add_clue_at(site, cell) or join_neighbour(site, cell) or add_equals(site, cell)):
        rub_out(site, site.owners[any_neighbour(site, cell)])
        add_arithmetic(site, cell)


@kernel
def oversized_blank(site: Site) -> int:
    """A cell of a blank area that is larger than allowed, or NONE."""
    area, count = site.cells, site.size * site.size
    for cell in range(count):
        site.marks[cell] = site.owners[cell] != NONE
    for start in range(count):
        if not site.marks[start]:
            site.marks[start] = True
            area.clear()
            area.append(start)
            index = 0
            while index < len(area):
                for neighbour in site.neighbours[area[index]]:
                    if not site.marks[neighbour]:
                        site.marks[neighbour] = True
                        area.append(neighbour)
                index += 1
            if len(area) > site.most_blank:
                # A cover is packed from a corner, which strands the fewest cells.
                return area[roll(site.shop.dice, len(area))] if site.most_blank else start
    return NONE


@kernel
def fill_blanks(site: Site) -> bool:
    for _ in range(2 * site.size * site.size):
        cell = oversized_blank(site)
        if cell == NONE:
            return True
        force_clue_at(site, cell)
    return False
