"""Finds digits that keep the lines, the kinds and the given clues. The free clues are what those make."""

from generator.loop.clock import charge
from generator.loop.dice import roll
from generator.shaped.site import Site
from levels.kinds import ANY, NEVER
from solver.exact.guessing import choose_cell, cross_out_guess, list_all_ways, load, make_guess, rewind
from solver.exact.rules import propagate
from solver.exact.state import NO_CELL, Search, keep_only
from solver.machine import count_bits, kernel, lowest_bit
from solver.state.board import Clue
from solver.state.clues import readings_of, value_made
from solver.state.traits import BARE

PER_STEP, PER_CELL, PER_WAY, PER_RULE = 12, 30, 30, 1000  # In work.
FIRST_DEAD_ENDS, STIRRING_DEAD_ENDS = 5000, 20


@kernel
def as_set(digit: int) -> int:
    """As the exact search writes it. No digit is the empty set."""
    return 1 << digit >> 1


@kernel
def any_of(site: Site, digits: int) -> int:
    for _ in range(roll(site.shop.dice, count_bits(digits))):
        digits &= digits - 1
    return digits & -digits


@kernel
def complete(site: Site, most_dead_ends: int) -> bool:
    """Guess the rest into `digits`: each cell's kept digit if it still fits, or else any."""
    search = site.inquiry.search
    while True:
        if not propagate(search):
            if len(search.guesses) == 0 or search.dead_ends >= most_dead_ends:
                return False
            cross_out_guess(search)
        elif (index := choose_cell(search)) != NO_CELL:
            cell = search.cells[index]
            cell.last_held = cell.candidates & as_set(site.kept[index]) or any_of(site, cell.candidates)
            make_guess(search, index)
        else:
            for white in site.whites:
                site.digits[white] = lowest_bit(search.cells[white].candidates) + 1
            return True


@kernel
def clue_made(site: Site, clue: Clue, first_reading: int) -> int:
    spelled, readings = 0, readings_of(clue.kind)
    for cell in clue.cells:
        spelled = spelled << 4 | site.digits[cell]
    for reading in range(first_reading, first_reading + readings):
        value = value_made(site.shop.board.layout, clue.kind, spelled, len(clue.cells), reading % readings)
        if value != NEVER:
            return value
    return NEVER


@kernel
def write_clues(site: Site) -> bool:
    """Give each free clue what `digits` make. False if a studio's long group makes nothing of them."""
    clues = site.shop.board.layout.clues
    for index, outline in enumerate(site.outlines):
        if outline.value == ANY:
            clues[index].value = clue_made(site, outline, site.salt >> index % 30)
            if clues[index].value == NEVER:
                return False
    return True


@kernel
def fill_in(site: Site, most_dead_ends: int) -> bool:
    search = site.inquiry.search
    filled = complete(site, most_dead_ends) and write_clues(site)
    charge(site.shop, PER_STEP * search.work + PER_CELL * len(search.cells))
    return filled


@kernel
def count_listing(site: Site, search: Search) -> None:
    """For a search that has just been loaded."""
    charge(site.shop, PER_STEP * search.work + PER_WAY * len(search.ways) + PER_RULE * len(search.rules))


@kernel
def fill_afresh(site: Site) -> bool:
    """The search is loaded anew, since what it has learnt would make a level depend on those before it."""
    search, layout = site.inquiry.search, site.shop.board.layout
    layout.clues.copy_from(site.outlines)
    load(search, layout)
    list_all_ways(search)
    count_listing(site, search)
    site.whites.clear()
    site.kept.clear()
    for index, cell in enumerate(search.cells):
        site.kept.append(0)
        if cell.candidates:
            site.whites.append(index)
    site.digits.copy_from(site.kept)
    holds = propagate(search)
    site.settled, site.salt = len(search.changes), roll(site.shop.dice, 1 << 30)
    return holds and fill_in(site, FIRST_DEAD_ENDS)


@kernel
def band_of(site: Site, cell: int, way: int) -> int:
    """A cell's row, its column or its digit, from 0. A Latin square treats the three alike."""
    size = site.inquiry.search.columns
    return cell // size if way == 0 else cell % size if way == 1 else site.kept[cell] - 1


@kernel
def pin_all_but_bands(site: Site, centre: int, width: int) -> None:
    """The least that can change in a Latin square is a cycle in two rows, two columns or two digits."""
    search, way = site.inquiry.search, roll(site.shop.dice, 3)
    loose = 1 << band_of(site, centre, way)
    while count_bits(loose) < min(width + 2, search.columns):
        loose |= 1 << roll(site.shop.dice, search.columns)
    for cell in site.whites:
        if loose >> band_of(site, cell, way) & 1 == 0:
            keep_only(search, cell, as_set(site.kept[cell]))


@kernel
def pin_all_but_patch(site: Site, centre: int, width: int) -> None:
    search = site.inquiry.search
    row, column = centre // search.columns, centre % search.columns
    for cell in site.whites:
        if max(abs(cell // search.columns - row), abs(cell % search.columns - column)) > width:
            keep_only(search, cell, as_set(site.kept[cell]))


@kernel
def lone_choices(site: Site, centre: int) -> int:
    """The other digits that a Kakuro's cell can take with no other change: none under a given clue."""
    search = site.inquiry.search
    others = (1 << search.digits) - 1
    for index in search.cells[centre].rules:
        for cell in search.rules[index].cells:
            others &= ~as_set(site.kept[cell]) if search.rules[index].traits & BARE else 0
    return others


@kernel
def stir(site: Site, centre: int, width: int) -> bool:
    """A filling like the kept one, with another digit at this cell. More may change with more `width`."""
    search = site.inquiry.search
    if not search.has_lines and (choices := lone_choices(site, centre)):  # A search takes the whole grid.
        site.digits.copy_from(site.kept)
        site.digits[centre] = lowest_bit(any_of(site, choices)) + 1
        charge(site.shop, PER_CELL * len(site.whites))
        return write_clues(site)
    rewind(search, site.settled)
    others = search.cells[centre].candidates & ~as_set(site.kept[centre])
    if others == 0:
        return False
    keep_only(search, centre, others)
    if search.has_lines:
        pin_all_but_bands(site, centre, width)
    else:
        pin_all_but_patch(site, centre, width)
    return fill_in(site, STIRRING_DEAD_ENDS)
