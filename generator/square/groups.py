"""Draws groups on the solution."""

from generator.loop.clock import charge
from generator.loop.dice import chance, roll
from generator.square.fitting import any_rule, any_size, draw_to_fit, lengthen
from generator.square.orbits import BUILD, place, rub_out
from generator.square.placing import add_clue, any_clue_at, any_neighbour, is_blank, spell, traits_in
from generator.square.site import Site
from levels.kinds import EQUALS, NEVER
from solver.machine import bit_length, kernel
from solver.state.board import ARRANGEMENTS, NONE, Clue
from solver.state.catalog import find_ways
from solver.state.clues import readings_of, value_made
from solver.state.orientation import insert_sorted
from solver.state.traits import ORDERED

DRAFTS = 3  # How many groups are drawn to choose one from, when the level should be easier or harder.
SPARE_DRAFTS = 3  # How many more may be, while none has fitted.
EQUALS_PERCENT = 10
PER_FILLING = 6  # In work, for a clue that can be read in several ways.
PER_CELL = 15  # In work, for finding a blank area and drawing in it.
# Listing the ways of a larger group just to weigh it would cost too much. Extreme digits have few.
LARGEST_PROBED = 5


@kernel
def draw_shape(site: Site, clue: Clue, start: int) -> None:
    """A connected shape of blank cells around this one."""
    dice, edge = site.shop.dice, site.edge
    wanted = any_size(site, site.fewest_cells, site.most_cells)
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
    options, digits = 0, spell(site, clue.cells)
    for rule in site.kinds:
        if rule.fewest_cells <= len(clue.cells) <= rule.most_cells:
            value = value_made(site.shop.board.layout, rule.code, digits, len(clue.cells), 0)
            options += value != NEVER
            if value != NEVER and roll(site.shop.dice, options) == 0:
                clue.kind, clue.value = rule.code, value
    return options > 0


@kernel
def charge_for_listing(site: Site, clue: Clue) -> None:
    """Ways are kept from level to level, so what listing them really took would depend on the thread."""
    if len(clue.cells) >= LARGEST_PROBED and readings_of(clue.kind) > 1:
        fillings = 1
        for _ in clue.cells:
            fillings *= site.size
        charge(site.shop, PER_FILLING * fillings)


@kernel
def looseness(site: Site, clue: Clue) -> int:
    """How little a clue gives away: the logarithm of its number of ways, for each cell."""
    if len(clue.cells) > LARGEST_PROBED:
        from_middle = -len(clue.cells) * (site.size + 1)
        for cell in clue.cells:
            from_middle += 2 * site.solution[cell]
        return 700 - 10 * abs(from_middle)
    charge_for_listing(site, clue)
    probe, clues = site.probe, site.shop.board.layout.clues
    probe.kind, probe.value, probe.traits = clue.kind, clue.value, traits_in(site, clue)
    probe.form, probe.house, probe.clue = ARRANGEMENTS, NONE, len(clues)
    probe.cells.copy_from(clue.cells)
    clues.append(clue)
    find_ways(site.shop.board, probe)
    clues.pop()
    squared = probe.way_count * probe.way_count
    return 60 * bit_length(squared * squared) // len(clue.cells)


@kernel
def add_equals(site: Site, cell: int) -> bool:
    site.draft.kind = EQUALS
    site.draft.cells.clear()
    site.draft.cells.append(cell)
    return place(site, site.draft)


@kernel
def draw_draft(site: Site, cell: int, overlays: bool) -> bool:
    if site.plain:
        draw_shape(site, site.draft, cell)
        return choose_kind(site, site.draft)
    index = any_rule(site, site.owners[cell] == NONE, overlays)
    return index != NONE and draw_to_fit(site, site.kinds[index], cell)


@kernel
def add_group_at(site: Site, cell: int, overlays: bool) -> bool:
    drafts, least = DRAFTS if site.lean else 1, NONE
    for number in range(drafts if site.plain else drafts + SPARE_DRAFTS):
        if (number < drafts or least == NONE) and draw_draft(site, cell, overlays):
            cost = 1000 - site.lean * looseness(site, site.draft) if site.lean else 0
            if least == NONE or cost < least:
                site.chosen, least = site.draft, cost
    if least != NONE:
        charge_for_listing(site, site.chosen)
    if least != NONE and site.plain:
        add_clue(site, site.chosen)
        return True
    return least != NONE and place(site, site.chosen)


@kernel
def add_clue_at(site: Site, cell: int, overlays: bool) -> bool:
    """Put a cell in a new group, if there is room for one."""
    can_spare = site.has_tiles or 2 * (site.equals_count + 1) <= site.most_equals
    if (
        site.lean <= 0
        and can_spare
        and chance(site.shop.dice, EQUALS_PERCENT * (1 - site.lean))
        and add_equals(site, cell)
    ):
        return True
    return add_group_at(site, cell, overlays)


@kernel
def refit_with(site: Site, index: int, cell: int) -> bool:
    """Draw a tile again with one more cell, as any kind that suits it."""
    site.draft = site.chosen = site.shop.board.layout.clues[index]
    rule = site.kinds[any_rule(site, True, False)]
    alike = (rule.traits ^ traits_in(site, site.draft)) & BUILD == 0 and rule.traits & ORDERED == 0
    if not (alike and rule.fewest_cells <= len(site.draft.cells) + 1 <= rule.most_cells):
        return False
    site.draft.kind = rule.code
    rub_out(site, index)
    if lengthen(site, rule, cell) and place(site, site.longer):
        return True
    place(site, site.chosen)
    return False


@kernel
def join_neighbour(site: Site, cell: int) -> bool:
    index = site.owners[any_neighbour(site, cell)]
    if index == NONE or not site.has_tiles:
        return False
    if not site.plain:
        return refit_with(site, index, cell)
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
    overlays = not site.has_tiles
    if not (add_clue_at(site, cell, overlays) or join_neighbour(site, cell) or add_equals(site, cell)):
        neighbour = any_neighbour(site, cell)
        rub_out(site, any_clue_at(site, neighbour) if overlays else site.owners[neighbour])
        add_group_at(site, cell, overlays)


@kernel
def oversized_blank(site: Site) -> int:
    """A cell of a blank area that is larger than allowed, or NONE."""
    area, count = site.cells, site.size * site.size
    if site.most_blank == count:
        return NONE
    for cell in range(count):
        site.marks[cell] = not is_blank(site, cell)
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
        charge(site.shop, PER_CELL * site.size * site.size)
        cell = oversized_blank(site)
        if cell == NONE:
            return True
        force_clue_at(site, cell)
    return False
